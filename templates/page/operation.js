// One operation: its reference beside its examples.
/** @import { Operation, SchemaId, Site } from "./model.js" */
/** @import { Child } from "./dom.js" */
import { data, groupOf, titleOf } from "./data.js";
import { code, element, heading, link, methodBadge, note, prose, section, tag } from "./dom.js";
import { indentJson } from "./highlight.js";
import { panel, snippet } from "./panel.js";
import { exampleOf, fieldRow, namedRow, resolve, schemaDetails, typeLabel } from "./schema.js";
import { moduleUrl, program } from "./setup.js";
import { withSite } from "./site.js";

/** @param {Operation} operation */
export function operationView(operation) {
  const { call, method, path, deprecated, description } = operation;
  const head = element(
    "div",
    "intro",
    element("p", "crumbs", link(`#/groups/${groupOf(operation)}`, groupOf(operation)), " / ", code(call)),
    heading(titleOf(operation), deprecated && " ", deprecated && tag("deprecated", "amber")),
    path && element("p", "endpoint", methodBadge(method), code(path)),
    prose(description),
  );
  const examples = element("aside", { ariaLabel: "Examples" }, withSite((site) => callPanel(operation, site)), replyPanel(operation));
  const reference = [argumentsSection(operation), pagingSection(operation), returnsSection(operation), errorsSection(operation)];
  return element("article", "split", head, examples, element("div", "reference", reference));
}

/** @param {Operation} operation */
function argumentsSection({ args, auth }) {
  const needed = auth.filter((schemes) => schemes.length > 0).map((schemes) => schemes.map((name) => `\`${name}\``).join(" with "));
  const requiredFirst = args.toSorted((one, other) => Number(other[2]) - Number(one[2]));
  return section(
    "Arguments",
    args.length > 0 ? element("ul", "fields", requiredFirst.map(namedRow)) : note("It takes none."),
    needed.length > 0 && note(`${needed.length < auth.length ? "Optional credentials" : "Credentials"}: ${needed.join(", or ")}.`),
  );
}

/** @type {(label: string, id: SchemaId) => Child[]} */
const typeWithFields = (label, id) => [element("p", "head", label, element("span", "type", typeLabel(id))), ...schemaDetails(id, true)];

/** @param {Operation} operation */
function returnsSection({ result, item, event }) {
  if (event !== undefined) return section("Returns", typeWithFields("Each event is", event), resolve(result).kind !== "string" && typeWithFields("Awaited, it gives", result));
  if (resolve(result).kind === "void") return section("Returns", note("The reply has no body."));
  if (resolve(result).kind === "bytes") return section("Returns", note("The reply's bytes, as a `Uint8Array`. For a large one, `.chunks()` gives them as they arrive."));
  return section("Returns", typeWithFields(item === undefined ? "" : "A page is", result));
}

/** @param {Operation} operation */
function pagingSection({ item, event, iteration, pagingAdvice }) {
  if (event !== undefined) return iteration && section("Streaming", note("`for await` gives events as they arrive. Leaving the loop hangs up."), snippet(iteration));
  if (item === undefined || !iteration) return pagingAdvice && section("Every page", prose(pagingAdvice));
  const how = "`await` gives the first page. `for await` gives every item, and fetches pages as it goes. `.all({ limit })` collects the items, and `.pages()` gives whole pages.";
  return section("Every page", note(how), snippet(iteration), element("p", "head", "Each item is", element("span", "type", typeLabel(item))));
}

/** @param {Operation} operation */
function errorsSection({ call, errors }) {
  const status = errors.find(([each]) => /^\d+$/u.test(each))?.[0];
  const narrowing = status ? ` \`error.is("${call}", ${status})\` tests for one, and types its body.` : "";
  return section(
    "Errors",
    note(`A status outside 2xx throws an \`ApiError\` with \`status\` and \`body\`.${narrowing}${errors.length > 0 ? "" : " The API's document lists none for this call."}`),
    errors.length > 0 && element("ul", "fields", errors.map(([each, body]) => fieldRow(body, each, STATUS_NAMES[each] && tag(STATUS_NAMES[each])))),
  );
}

/** @type {Record<string, string | undefined>} */
const STATUS_NAMES = {
  304: "Not modified",
  400: "Bad request",
  401: "Unauthorized",
  402: "Payment required",
  403: "Forbidden",
  404: "Not found",
  405: "Method not allowed",
  409: "Conflict",
  410: "Gone",
  412: "Precondition failed",
  413: "Content too large",
  415: "Unsupported media type",
  422: "Unprocessable content",
  429: "Too many requests",
  500: "Internal server error",
  502: "Bad gateway",
  503: "Service unavailable",
  default: "Any other status",
};

/** @type {(operation: Operation, site: Site) => HTMLElement} */
function callPanel({ example, tool, toolArguments = "{}", read }, site) {
  const served = read ? "" : " It is a write, so it is served only with `--allow-writes`.";
  return panel("Call", [
    ["Deno and browsers", () => program(example, moduleUrl(site))],
    ["Node and Bun", () => [program(example, data.package), note("", link("#", "Install the package"), " first.")]],
    ["MCP", () => [snippet(indentJson(`{"name":"${tool}","arguments":${toolArguments}}`)), note(`The parameters of \`tools/call\`.${served}`)]],
  ]);
}

/** @param {Operation} operation */
function replyPanel({ result, event, errors }) {
  /** @type {[string, SchemaId | undefined][]} */
  const replies = [["Reply", event !== undefined && resolve(result).kind === "string" ? undefined : result], ["Event", event], ...errors];
  return examplePanel(replies);
}

/**
 * A tab for each of these schemas that has an example.
 * @param {[label: string, schema: SchemaId | undefined][]} schemas
 */
export function examplePanel(schemas) {
  /** @type {[string, () => Child[]][]} */
  const tabs = schemas.flatMap(([label, id]) => {
    const json = id === undefined ? undefined : exampleOf(id);
    return json ? [[label, () => [snippet(indentJson(json)), note("An example, made from the schema.")]]] : [];
  });
  return tabs.length > 0 && panel("Example", tabs, false);
}
