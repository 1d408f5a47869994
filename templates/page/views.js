// The overview, and the views of a group, a type and a webhook.
/** @import { Operation, SchemaId, Scheme } from "./model.js" */
import { counted, data, exportedTypes, groups, titleOf } from "./data.js";
import { byId, code, element, heading, link, methodBadge, note, prose, section } from "./dom.js";
import { examplePanel } from "./operation.js";
import { latestReleases } from "./releases.js";
import { schemaDetails, typeLabel } from "./schema.js";
import { agentPanel, howToGetTwinspec, importPanel } from "./setup.js";
import { here, withSite } from "./site.js";

/** An API with no more operations than this lists them all in its overview. */
const MAX_IN_OVERVIEW = 40;
/** A longer description goes below the first example, so that it does not push that off the screen. */
const MAX_LEAD_LENGTH = 600;
const NO_SCHEMES = 'The API\'s document declares none. If it needs some, send them as a header: `configure({ headers: { authorization: "Bearer YOUR_TOKEN" } })`.';
const LINKED_FILES = ["index.js", "index.d.ts", "mcp.json", "llms.txt", "reference.md", "release.json"];

export function overview() {
  const isShort = data.description.length <= MAX_LEAD_LENGTH;
  const schemes = Object.entries(data.schemes).map(([name, scheme]) => element("li", "", element("p", "head", element("b", "", name)), note(credentialAdvice(scheme)), Object.hasOwn(data.schemeDescriptions, name) && prose(data.schemeDescriptions[name])));
  const cards = /** @type {HTMLTemplateElement} */ (byId("cards")).content.cloneNode(true);
  const agents = "`twinspec serve` offers this API to any MCP client. For a coding agent that writes code with the SDK, give it ";
  return element(
    "article",
    "",
    heading(data.title),
    element("div", "lead", isShort ? prose(data.description) : data.summary),
    element("p", "facts", element("span", "", counted(data.operations.length, "operation")), data.server !== null && element("span", "", "Server ", code(data.server))),
    section("Make a call", withSite(importPanel)),
    section("Credentials", schemes.length > 0 ? [note("`configure` and `createClient` take them in `auth`, under these names."), element("ul", "fields", schemes)] : note(NO_SCHEMES)),
    withSite(latestReleases),
    groups.size > 0 && section("Operations", data.operations.length <= MAX_IN_OVERVIEW ? operationList(data.operations) : groupList()),
    section("Connect an agent", note(agents, link(`${here}llms.txt`, "llms.txt"), "."), withSite(agentPanel), howToGetTwinspec()),
    !isShort && section("About", prose(data.description)),
    section("This release", cards, element("p", "facts", LINKED_FILES.map((file) => link(here + file, file)))),
  );
}

/** @param {Scheme} scheme */
function credentialAdvice(scheme) {
  if (scheme.type === "basic") return "`{ username, password }`, sent as HTTP basic authentication.";
  if (scheme.type === "apiKey") return `A key, sent as \`${scheme.name}\` in the ${scheme.in}.`;
  if (scheme.type === "token") return `A token, or a function that gives a fresh one. It is sent as \`Authorization: ${scheme.prefix} <token>\`.`;
  const forms = [scheme.tokenUrl && "`{ clientId, clientSecret }`", scheme.passwordUrl && "`{ username, password }`"].filter(Boolean).join(" or ");
  return `An OAuth 2 token, or a function that gives a fresh one.${forms && ` With ${forms}, the SDK fetches and renews it.`}`;
}

/** @param {Operation[]} operations */
function operationList(operations) {
  const row = (/** @type {Operation} */ each) => link(`#${each.call}`, methodBadge(each.method), element("span", each.deprecated ? "deprecated" : "", titleOf(each)), code(each.call));
  return element("div", "rows", operations.map(row));
}

function groupList() {
  const tiles = Array.from(groups, ([name, { operations }]) => link(`#/groups/${name}`, element("b", "", name), element("span", "soft", counted(operations.length, "operation"))));
  return element("div", "tiles", tiles);
}

/** @param {string} name */
export function groupView(name) {
  const group = groups.get(name);
  return group && element("article", "", heading(name), element("div", "lead", prose(group.description)), section("Operations", operationList(group.operations)));
}

/** @type {(kind: string, name: string, id: SchemaId, usage: string) => HTMLElement} */
function schemaView(kind, name, id, usage) {
  const head = element("div", "intro", element("p", "crumbs", kind), heading(name), note(usage));
  const reference = element("section", "", element("p", "head", element("span", "type", typeLabel(id))), schemaDetails(id, true));
  const example = examplePanel([["Example", id]]);
  return element("article", example ? "split" : "", head, example && element("aside", { ariaLabel: "Examples" }, example), element("div", "reference", reference));
}

/** @param {string} name */
export function typeView(name) {
  const id = exportedTypes.get(name);
  return id === undefined ? undefined : schemaView("Type", name, id, `\`import type { ${name} } from "${data.package}";\``);
}

/** @param {string} name */
export function webhookView(name) {
  const webhook = data.webhooks.find(([each]) => each === name);
  return webhook && schemaView("Webhook", name, webhook[1], `What the API sends to you. Its type is \`Webhooks[${JSON.stringify(name)}]\`.`);
}

/** @param {string} name */
export const missingView = (name) => element("article", "", heading("Not in this release"), element("p", "lead", "Nothing here is named ", code(name), ". ", link("#/releases", "The list of releases"), " says what has changed."));
