// Finds out where the page is. The same bytes are served at the root, at a stable URL and at a pinned one, and a
// folder's name proves nothing: only a `releases.json` that lists this release does.
/** @import { Entry, Site } from "./model.js" */
/** @import { Child } from "./dom.js" */
import { element } from "./dom.js";

const READ_TIMEOUT_MS = 8000;

// Some hosts serve `1/index.html` as `1`.
const folderPath = location.pathname.replace(/(?<=\/)(?:index|[^/]*\.html?)$/u, "").replace(/\/?$/u, "/");
export const here = `${location.protocol}//${location.host}${folderPath}`;

/**
 * A link to another folder's page. It names the file, since a bucket serves nothing for a folder.
 * @type {(folder: string) => string}
 */
export const pageIn = (folder) => `${folder}index.html`;

/** @type {(site: Site, version: string) => string} */
export const pinnedUrl = ({ root }, version) => `${root}v/${encodeURIComponent(version)}/`;

/** @type {(site: Site, number: number) => string} */
export const stableUrl = ({ root }, number) => `${root}${number}/`;

/** @type {(url: string) => Promise<any>} */
const readJson = (url) =>
  fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(READ_TIMEOUT_MS) })
    .then((reply) => (reply.ok ? reply.json() : undefined))
    .catch(() => undefined);

/** @returns {Promise<Site>} */
async function locate() {
  if (location.protocol === "file:") {
    return { kind: "disk", home: decodeURIComponent(folderPath).replace(/^\/(?=\w:)/u, ""), root: "", history: [] };
  }
  const version = (await readJson(`${here}release.json`))?.version;
  const [name, parent] = folderPath.split("/").slice(0, -1).toReversed();
  const isPinned = parent === "v" && name === version;
  /** @type {[kind: Site["kind"], root: string, isPossible: boolean][]} */
  const guesses = [["pinned", "../../", isPinned], ["stable", "../", /^\d+$/u.test(name)], ["root", "./", !isPinned]];
  for (const [kind, relative] of guesses.filter((guess) => version && guess[2])) {
    const root = new URL(relative, here).href;
    /** @type {Entry[] | undefined} */
    const history = (await readJson(`${root}releases.json`))?.history;
    const entry = history?.find?.((each) => each.version === version && (kind !== "stable" || String(each.stable) === name));
    if (history && entry) return { kind, home: kind === "root" ? `${root}${entry.stable}/` : here, root, history, entry };
  }
  return { kind: isPinned ? "pinned" : "unknown", home: here, root: "", history: [] };
}

const located = locate();
/** @type {Site | undefined} */
let knownSite;
void located.then((site) => (knownSite = site));

/**
 * Content that depends on where the page is. Until that is known it is left out, so that no wrong URL can be copied.
 * @param {(site: Site) => Child | Child[]} content
 */
export function withSite(content) {
  if (knownSite) return element("div", "stack", content(knownSite));
  const waiting = element("div", { className: "waiting", ariaBusy: "true" });
  void located.then((site) => waiting.replaceWith(element("div", "stack", content(site))));
  return waiting;
}
