// How to import the SDK, and how to connect an agent.
/** @import { Site, Snippet } from "./model.js" */
/** @import { Child } from "./dom.js" */
import { data } from "./data.js";
import { disclosure, link, note } from "./dom.js";
import { panel, snippet } from "./panel.js";
import { here, pinnedUrl } from "./site.js";

/** @type {(word: string) => string} */
export const shellWord = (word) => (/^[\w/.:=@-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`);

/**
 * A whole program, which runs as it is once its placeholders are filled in.
 * @param {Snippet} example
 * @param {string} from
 */
export function program({ setup, statements }, from) {
  const line = `import { ${setup && "configure, "}${data.client} } from ${JSON.stringify(from)};`;
  return snippet([line, setup, statements].filter(Boolean).join("\n\n"));
}

/** @type {(site: Site) => string} */
export const moduleUrl = ({ kind, home }) => `${kind === "disk" ? here : home}index.js`;

/** What the URL in the import line promises. */
const PROMISES = {
  disk: "This is a folder on your disk. `twinspec publish` gives it a stable URL.",
  root: "The import line has the stable URL, which only ever changes compatibly. This page's own URL follows the newest release, even a breaking one.",
  stable: "This is the stable URL: it only ever changes compatibly.",
  pinned: "This URL is pinned: its bytes never change.",
  unknown: "No `releases.json` that lists this release could be read, so the import line has this page's own folder. What is there may change in any way.",
};

/**
 * The command that installs the package, and what to know about it.
 * @type {(site: Site) => Child[]}
 */
function installation(site) {
  if (site.entry?.tarball) {
    const command = `npm install ${shellWord(`${pinnedUrl(site, site.entry.version)}package.tgz`)}`;
    const about = "`bun add` takes the same URL. Its bytes never change, so your lockfile pins it. To upgrade, install a later release's URL.";
    return [snippet(command, "shell"), note(about)];
  }
  if (site.kind === "disk") return [snippet(`npm install --install-links ${shellWord(site.home)}`, "shell")];
  const why = site.entry ? "This release was published without a tarball." : "No tarball is known here: `twinspec publish` makes one, and lists it in `releases.json`.";
  return [note(`${why} The generated folder is a package too, so \`npm install --install-links\` installs a copy of it.`)];
}

/** @param {Site} site */
export function importPanel(site) {
  const example = data.firstExample;
  const fillIn = example.setup && "Replace what starts with `YOUR_`. ";
  const promise = note(PROMISES[site.kind], site.entry && " ", site.entry && link("#/releases", "Releases, and how to pin one."));
  promise.id = "promise";
  return panel("Import", [
    ["Deno and browsers", () => [program(example, moduleUrl(site)), note(`${fillIn}It is one module, with its types and no dependencies.`), promise]],
    ["Node and Bun", () => [...installation(site), program(example, data.package), note(`${fillIn}Save it as \`main.mjs\`, and run \`node main.mjs\`.`)]],
  ]);
}

/** @param {Site} site */
export function agentPanel(site) {
  const variables = data.credentialVariables;
  const isAbsolute = /^https?:\/\//u.test(data.server ?? "");
  // A release at a URL does not decide where credentials go, so the person who pastes this says where.
  const server = variables.length > 0 || !isAbsolute ? [["--base-url", (isAbsolute && data.server) || "YOUR_API_URL"]] : [];
  const flags = [["--from", site.home], ...server];
  const readOnly = "Writes are served only with `--allow-writes`, and operations that hand out secrets only with `--allow-secrets`.";

  /** @param {string} client */
  const command = (client) => () => {
    const env = variables.map((variable) => ["--env", `${variable}=YOUR_SECRET`]);
    const lines = [[client, "mcp", "add", data.client], ...env, ["--", "twinspec", "serve"], ...flags];
    return [snippet(lines.map((words) => words.map(shellWord).join(" ")).join(" \\\n  "), "shell"), note(readOnly)];
  };
  /** @type {(key: string, advice: string, path?: string) => () => Child[]} */
  const settings = (key, advice, path = "twinspec") => () => {
    const env = variables.length > 0 ? Object.fromEntries(variables.map((variable) => [variable, "YOUR_SECRET"])) : undefined;
    const entry = { command: path, args: ["serve", ...flags.flat()], env };
    return [snippet(JSON.stringify({ [key]: { [data.client]: entry } }, undefined, 2)), note(`${advice} ${readOnly}`)];
  };
  const desktop = "Add this to `claude_desktop_config.json`. Claude Desktop does not have your shell's `PATH`, so give the whole path that `which twinspec` prints (`where twinspec` on Windows).";
  return panel("Agent", [
    ["Claude Code", command("claude")],
    ["Claude Desktop", settings("mcpServers", desktop, "/ABSOLUTE/PATH/TO/twinspec")],
    ["Cursor", settings("mcpServers", "Add this to `.cursor/mcp.json`.")],
    ["VS Code", settings("servers", "Add this to `.vscode/mcp.json`.")],
    ["Codex", command("codex")],
  ]);
}

export const howToGetTwinspec = () =>
  disclosure("How to get twinspec", () => [
    note(`It is one program, which Rust 1.95 or later builds from source.${data.repository ? "" : " In a checkout of twinspec, run:"}`),
    snippet(`cargo install --locked ${data.repository ? `--git ${data.repository} twinspec` : "--path ."}`, "shell"),
    note("Its manual, in `docs/install.md`, has the other ways. The SDK itself does not need it."),
  ], true);
