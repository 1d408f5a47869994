/**
 * The start of a stretch of another file. A cut one also says between which bytes the whole is.
 * @typedef {[text: string, start?: number, end?: number]} Excerpt
 * @typedef {[call: string, verb: string, path: string, summary: string, signature: Excerpt, tool: Excerpt]} Operation
 * @typedef {{ operations: Operation[], groups: Record<string, string> } & Record<"signatures" | "tools" | "types", Record<string, Excerpt>>} Data
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.querySelector(`#${id}`));

/** @type {Data} */
const data = JSON.parse(byId("data").textContent);
// An operation comes without its excerpts, which the page lists shortest first.
data.operations.forEach((operation, at) => operation.push(data.signatures[at], data.tools[at]));
const [list, search] = [byId("list"), /** @type {HTMLInputElement} */ (byId("search"))];

/**
 * Text only ever enters the page here, as text nodes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {HTMLElement} block
 * @param {string} code
 * @param {(name: string) => void} [onType] Makes the names of types into links.
 */
function highlight(block, code, onType) {
  const tokens = /(?<comment>\/\*[^]*?\*\/)|(?<key>"(?:[^"\\\n]|\\.)*"(?=\??:))|(?<string>"(?:[^"\\\n]|\\.)*"?)|(?<word>\b(?:import|from|await|const|export|interface|type|extends|true|false|null)\b(?!\??:))|(?<name>[\w$]+(?![\w$]|\??:))|[\w$]+|[^\w$"/]+|\//gu;
  block.replaceChildren();
  for (const { 0: text, groups = {} } of code.matchAll(tokens)) {
    const className = Object.keys(groups).find((kind) => groups[kind]);
    if (className === "name" && onType && Object.hasOwn(data.types, text)) {
      const link = element("a", { className: "type", href: "index.d.ts", title: `Show ${text}` }, text);
      link.addEventListener("click", (event) => {
        event.preventDefault();
        onType(text);
      });
      block.append(link);
    } else {
      block.append(className && className !== "name" ? element("span", { className }, text) : text);
    }
  }
}

/**
 * Indents JSON without parsing it, since it may be cut short, or hold integers that a number cannot.
 * @param {string} json
 */
function indent(json) {
  let depth = 0;
  const line = () => `\n${"  ".repeat(depth)}`;
  const text = String.raw`"(?:[^"\\]|\\.)*"?`;
  const brief = String.raw`(?=[^{}[\]]{0,52}[}\]])(?:${text}(?<=")|[^{}[\]"])*[}\]]`;
  return json.replaceAll(new RegExp(String.raw`${text}|[{[]${brief}|[{}[\],:]`, "gu"), (token) => {
    if (token === "{" || token === "[") return token + (depth++, line());
    if (token === "}" || token === "]") return ((depth = Math.max(depth - 1, 0)), line()) + token;
    if (token === ",") return `,${line()}`;
    return token.replaceAll(new RegExp(`${text}|[,:]`, "gu"), (part) => (part === "," || part === ":" ? `${part} ` : part));
  });
}

/** @param {string} code */
const dedent = (code) => code.replaceAll(`\n${" ".repeat(code.search(/\S/u))}`, "\n").trim();

/** @type {Record<string, Promise<ArrayBuffer>>} */
const downloads = {};

/** @param {string} file */
async function download(file) {
  const reply = await fetch(file);
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.arrayBuffer();
}

/**
 * A block of code, with a way to the rest of it if it was cut.
 * @param {string} file
 * @param {Excerpt} excerpt
 * @param {(name: string) => void} [onType]
 */
function codeBlock(file, [text, start, end], onType) {
  const block = element("pre", { tabIndex: 0 });
  const show = (/** @type {string} */ code) => highlight(block, file.endsWith(".json") ? indent(code) : dedent(code), onType);
  show(text);
  if (start === undefined) return [block];
  block.append(" …");
  const link = element("a", { href: file, className: "soft" }, `The rest is in ${file}`);
  // A page that was opened from a disk may not read the files beside it.
  if (location.protocol === "file:") return [block, link];
  const button = element("button", { className: "button" }, "Show the rest");
  button.addEventListener("click", async () => {
    try {
      show(new TextDecoder().decode((await (downloads[file] ??= download(file))).slice(start, end)));
      block.focus();
      button.remove();
    } catch {
      button.replaceWith(link);
    }
  });
  return [block, button];
}

/** @param {Operation} operation */
function twins([call, , , , signature, tool]) {
  const sdk = element("div", {}, element("h4", {}, "SDK"));
  /** @type {Map<string, HTMLElement[]>} */
  const shown = new Map();
  const showType = (/** @type {string} */ name) => {
    const blocks = shown.get(name) ?? codeBlock("index.d.ts", data.types[name], showType);
    if (!shown.has(name)) sdk.append(...blocks);
    shown.set(name, blocks);
    blocks[0].focus();
  };
  sdk.append(...codeBlock("index.d.ts", signature, showType));
  const mcp = element("div", {}, element("h4", {}, "MCP tool"), ...codeBlock("mcp.json", tool));
  return element("div", { className: "twins" }, sdk, mcp, element("a", { href: `#${call}` }, `Link to ${call}`));
}

/** @param {HTMLDetailsElement} details @param {Operation} operation */
function fill(details, operation) {
  if (details.children.length === 1) details.append(twins(operation));
}

/** @param {Operation} operation */
function row(operation) {
  const [call, verb, path, summary] = operation;
  const badge = element("span", { className: "verb" }, verb);
  badge.dataset.verb = verb;
  const cells = [element("code", { className: "call" }, call), element("span", {}, summary), element("code", { className: "path" }, path)];
  const details = element("details", { id: call }, element("summary", {}, badge, ...cells));
  details.addEventListener("toggle", () => fill(details, operation));
  return details;
}

/** @param {Operation | undefined} operation */
const groupOf = (operation) => operation?.[0].split(".")[0] ?? "";

// Rows are made as the reader nears them, so that thousands of operations cost no more than a hundred.
let [matches, drawn] = [data.operations, 0];

function draw(upTo = drawn + 100) {
  for (; drawn < Math.min(upTo, matches.length); drawn++) {
    const group = groupOf(matches[drawn]);
    if (group !== groupOf(matches[drawn - 1])) {
      list.append(element("h3", {}, group, element("span", { className: "soft" }, data.groups[group])));
    }
    list.append(row(matches[drawn]));
  }
}

/** @type {string[] | undefined} */
let haystacks;

function filter() {
  const words = search.value.toLowerCase().split(/\s+/u).filter(Boolean);
  if (words.length > 0) {
    haystacks ??= data.operations.map(([call, verb, path, summary, , [tool]]) => [call, verb, path, summary, tool.split('"', 4)[3]].join(" ").toLowerCase());
  }
  [matches, drawn] = [data.operations.filter((_, at) => words.every((word) => haystacks?.[at].includes(word))), 0];
  const [some, all] = [matches, data.operations].map(({ length }) => length.toLocaleString("en"));
  byId("count").textContent = words.length > 0 ? `${some} of ${all}` : all;
  byId("nothing").hidden = matches.length > 0;
  list.replaceChildren();
  draw();
}

function openLinked() {
  const at = data.operations.findIndex(([call]) => `#${call}` === location.hash);
  if (at < 0) return;
  // A row far down the list is searched for, which is quicker than drawing all that come before it.
  const position = matches.indexOf(data.operations[at]);
  if (position < 0 || position > drawn + 200) {
    search.value = at > 200 ? data.operations[at][0] : "";
    filter();
  }
  draw(matches.indexOf(data.operations[at]) + 30);
  const details = /** @type {HTMLDetailsElement} */ (byId(CSS.escape(data.operations[at][0])));
  fill(details, data.operations[at]);
  details.open = true;
  details.scrollIntoView();
  details.querySelector("summary")?.focus({ preventScroll: true });
}

/** The folder to hand out, and what it promises. The root of a destination defers to its stable URL. */
async function home() {
  const here = new URL(".", location.href);
  if (here.protocol === "file:") return [decodeURIComponent(here.pathname).replace(/^\/(?=\w:)/u, ""), ""];
  const stable = "This is the stable URL: it only ever changes compatibly.";
  if (/\/v\/[^/]+-[\da-f]{12}\/$/u.test(here.pathname)) return [here.href, "This URL is pinned: its bytes never change."];
  if (/\/\d+\/$/u.test(here.pathname)) return [here.href, stable];
  try {
    const { history } = JSON.parse(new TextDecoder().decode(await download("releases.json")));
    return [new URL(`${Number(history.at(-1).stable)}/`, here).href, stable];
  } catch {
    return [here.href, ""];
  }
}

async function fillSnippets() {
  const [folder, promise] = await home();
  byId("promise").textContent = promise;
  for (const block of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".snippet pre"))) {
    const inShell = /^[\w/.:-]+$/u.test(folder) ? folder : `'${folder.replaceAll("'", String.raw`'\''`)}'`;
    const place = block.classList.contains("shell") ? inShell : JSON.stringify(folder).slice(1, -1);
    const code = block.textContent.replace(/(?<=[" ])\.\/(?=index\.js"|[" ]|$)/mu, () => place);
    if (block.classList.contains("shell")) block.textContent = code;
    else highlight(block, code);
    const button = element("button", { className: "button", ariaLive: "polite" }, "Copy");
    button.addEventListener("click", async () => {
      // Only a secure page has a clipboard. Elsewhere the text is left selected.
      const copied = await navigator.clipboard?.writeText(code).then(() => true, () => false);
      if (!copied) getSelection()?.selectAllChildren(block);
      button.textContent = copied ? "Copied" : "Selected";
      setTimeout(() => (button.textContent = "Copy"), 2000);
    });
    block.after(button);
  }
}

search.addEventListener("input", () => {
  filter();
  if (list.getBoundingClientRect().top < 0) byId("operations").scrollIntoView();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  search.focus();
});
addEventListener("hashchange", openLinked);
new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && draw(), { rootMargin: "1200px" }).observe(byId("end"));
filter();
openLinked();
void fillSnippets();
