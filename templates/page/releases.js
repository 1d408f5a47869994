// The list of releases, and the notice on a page that is not the newest.
/** @import { Entry, Site } from "./model.js" */
import { counted, data, operationsByCall } from "./data.js";
import { code, disclosure, element, heading, link, note, section, tag } from "./dom.js";
import { panel, snippet } from "./panel.js";
import { shellWord } from "./setup.js";
import { pageIn, pinnedUrl, stableUrl, withSite } from "./site.js";

/** Only the latest releases start with their changes shown. */
const OPEN_RELEASES = 10;
const RELEASES_IN_OVERVIEW = 3;

/** @param {Site} site */
export function notice(site) {
  const { entry, history, kind } = site;
  const current = history.at(-1);
  if (!entry || !current) return undefined;
  const [changes, newest] = [link("#/releases", "See what changed."), link(pageIn(stableUrl(site, current.stable)), `${current.stable}/`)];
  if (current.stable !== entry.stable) {
    const fate = kind === "stable" ? `${entry.stable}/ keeps working as it is.` : "This pinned release stays as it is.";
    return element("p", "notice", "The current release is at ", newest, `, and may break code written for this one. ${fate} `, changes);
  }
  return kind === "pinned" && current.version !== entry.version && element("p", "notice", "This is not the current release, which is at ", newest, ". ", changes);
}

/** @param {Site} site */
export function latestReleases(site) {
  const rows = [...site.history.keys()].slice(-RELEASES_IN_OVERVIEW).map((at) => releaseRow(site, at, false));
  return rows.length > 0 && section("Latest releases", element("ol", "history", rows.toReversed()), note("", link("#/releases", "All releases, and how to pin one")));
}

export const releasesView = () => element("article", "", heading("Releases"), withSite(releases));

/** @param {Site} site */
function releases(site) {
  const { entry, history } = site;
  if (!entry) return note(site.kind === "disk" ? "This is a folder on your disk. Once it is published, its releases are listed here." : "No `releases.json` that lists this release could be read, so there are no releases to show.");
  const pinned = pinnedUrl(site, entry.version);
  /** @type {[string, () => HTMLElement][]} */
  const ways = [["Deno and browsers", () => snippet(`import { ${data.client} } from ${JSON.stringify(`${pinned}index.js`)};`)]];
  if (entry.tarball) ways.push(["Node and Bun", () => snippet(`npm install ${shellWord(`${pinned}package.tgz`)}`, "shell")]);
  return [
    element("p", "lead", "A stable URL, such as ", code(`${entry.stable}/`), ", only ever changes compatibly. A release that would break its callers opens the next number."),
    section("Pin this release", note("Every release also has a URL whose bytes never change."), panel("Import", ways)),
    section("History", element("ol", "history", history.map((_, at) => releaseRow(site, at, at >= history.length - OPEN_RELEASES)).toReversed())),
  ];
}

/** @type {(site: Site, at: number, isOpen: boolean) => HTMLElement} */
function releaseRow(site, at, isOpen) {
  const { history } = site;
  const { version, stable, date, changes, tarball } = history[at];
  const isRollback = history.findIndex((each) => each.version === version) < at;
  const opensNumber = at > 0 && history.findIndex((each) => each.stable === stable) === at;
  const isServed = history.findLastIndex((each) => each.stable === stable) === at;
  const isLastOfVersion = history.findLastIndex((each) => each.version === version) === at;
  const head = element(
    "h3",
    "head",
    link(pageIn(pinnedUrl(site, version)), version),
    (opensNumber || Boolean(changes?.breaking)) && tag("breaking", "red"),
    isRollback && tag("rollback", "amber"),
    isServed && tag(`now at ${stable}/`, "green"),
    isLastOfVersion && version === site.entry?.version && tag("this page"),
  );
  const move = isRollback ? `Rolled ${stable}/ back` : opensNumber ? `Opened ${stable}/` : `Published to ${stable}/`;
  const about = note(`${move}${date ? ` on ${date}` : ""}. `, tarball && link(`${pinnedUrl(site, version)}package.tgz`, "package.tgz"));
  return element("li", "", head, about, at === 0 ? note("The first release.") : changeList(changes, isOpen));
}

/** @type {(changes: Entry["changes"], isOpen: boolean) => HTMLElement} */
function changeList(changes, isOpen) {
  if (!changes) return note("Its changes were not recorded. `twinspec diff` compares any two pinned URLs.");
  const { breaking, warning, compatible, listed } = changes;
  /** @type {[number, string][]} */
  const counts = [[breaking, "breaking change"], [warning, "warning"], [compatible, "compatible change"]];
  const summary = counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun)).join(", ");
  if (!summary) return note("No change that callers can feel.");
  /** @type {(sentence: string, at: number) => HTMLElement} */
  const row = (sentence, at) => {
    const severity = at < breaking ? tag("breaking", "red") : at < breaking + warning ? tag("warning", "amber") : tag("compatible", "green");
    const [subject] = sentence.split(/[ :]/u);
    const rest = sentence.slice(subject.length).split("`").map((part, index) => (index % 2 ? code(part) : part));
    return element("li", "", severity, element("span", "", operationsByCall.has(subject) ? link(`#${subject}`, subject) : subject, rest));
  };
  const unlisted = breaking + warning + compatible - listed.length;
  const more = unlisted > 0 && note(`And ${unlisted.toLocaleString("en")} more. \`twinspec diff\` lists them all, given the two pinned URLs.`);
  return disclosure(summary, () => [element("ul", "changes", listed.map(row)), more], isOpen);
}
