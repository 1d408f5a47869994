// The search box, and its list of results.
/** @import { Hit } from "./model.js" */
import { counted, data, exportedTypes, titleOf } from "./data.js";
import { byId, code, element, methodBadge } from "./dom.js";
import { rank } from "./ranking.js";
import { terms } from "./terms.js";

const MAX_OPERATION_HITS = 30;
const MAX_NAME_HITS = 5;

/** @type {(text: string) => string} */
const squeezed = (text) => text.toLowerCase().replaceAll(/[\s._-]/gu, "");

/**
 * The operations that match, and then the types and webhooks whose names do.
 * @type {(query: string) => Hit[]}
 */
function hitsFor(query) {
  const operations = rank(query).slice(0, MAX_OPERATION_HITS);
  /** @type {(names: string[], folder: string, label: string) => Hit[]} */
  const named = (names, folder, label) =>
    names
      .filter((name) => squeezed(query) && squeezed(name).includes(squeezed(query)))
      .toSorted((one, other) => one.length - other.length)
      .slice(0, MAX_NAME_HITS)
      .map((name) => ({ href: `#/${folder}/${encodeURIComponent(name)}`, label, title: name, detail: "" }));
  const hits = [
    ...operations.map((each) => ({ href: `#${each.call}`, label: each.method, title: titleOf(each), detail: each.call })),
    ...named([...exportedTypes.keys()], "types", "TYPE"),
    ...named(data.webhooks.map(([name]) => name), "webhooks", "HOOK"),
  ];
  const isExactName = (/** @type {Hit} */ hit) => Number(!hit.detail && hit.title === query.trim());
  return hits.toSorted((one, other) => isExactName(other) - isExactName(one));
}

export function startSearch() {
  const [input, results] = [/** @type {HTMLInputElement} */ (byId("search")), byId("results")];
  let selected = 0;

  /** @param {boolean} isOpen */
  const setOpen = (isOpen) => {
    byId("found").hidden = !isOpen;
    input.ariaExpanded = String(isOpen);
  };
  /** @param {number} position */
  const select = (position) => {
    const options = [...results.children];
    selected = options.length > 0 ? (position + options.length) % options.length : 0;
    options.forEach((option, at) => (option.ariaSelected = String(at === selected)));
    input.setAttribute("aria-activedescendant", options[selected]?.id ?? "");
    options[selected]?.scrollIntoView({ block: "nearest" });
  };
  const update = () => {
    const hits = input.value.trim() ? hitsFor(input.value) : [];
    /** @type {(hit: Hit, at: number) => HTMLElement} */
    const option = ({ href, label, title, detail }, at) => element("a", { href, id: `result-${at}`, role: "option", tabIndex: -1 }, methodBadge(label), element("span", "", title), code(detail));
    results.replaceChildren(...hits.map(option));
    byId("count").textContent = hits.length > 0 ? `${counted(hits.length, "result")}, the best first` : "Nothing matches. Try other words, a call's name or a path.";
    setOpen(input.value.trim() !== "");
    select(0);
  };

  input.addEventListener("input", update);
  input.addEventListener("focus", () => {
    update();
    // The index is built while the reader starts to type.
    setTimeout(terms);
  });
  input.addEventListener("blur", () => setOpen(false));
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") select(selected + (event.key === "ArrowDown" ? 1 : -1));
    else if (event.key === "Enter") /** @type {HTMLElement | undefined} */ (results.children[selected])?.click();
    else if (event.key === "Escape") input.blur();
    else return;
    event.preventDefault();
  });
  // A press on the list must not take the focus, or the list would close before the click.
  byId("found").addEventListener("mousedown", (event) => event.preventDefault());
  results.addEventListener("click", () => input.blur());
  addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && event.target !== input;
    if (!isShortcut) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}
