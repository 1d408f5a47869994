// The table of contents. A group's links are made when it is opened, so thousands of operations cost nothing.
import { data, exportedTypes, groups, titleOf } from "./data.js";
import { byId, disclosure, element, link, methodBadge } from "./dom.js";

/** An API with no more operations than this starts with every group open. */
const MAX_ALL_OPEN = 30;

/** @type {Map<string, HTMLDetailsElement>} */
const folders = new Map();

/** @type {(key: string, title: string, links: () => HTMLElement[], isOpen?: boolean) => HTMLElement} */
function folder(key, title, links, isOpen = false) {
  const details = disclosure(title, links, isOpen);
  folders.set(key, details);
  return details;
}

/** @type {(key: string, title: string, names: string[]) => HTMLElement | false} */
const folderOfNames = (key, title, names) =>
  names.length > 0 && folder(`/${key}`, title, () => names.toSorted().map((name) => link(`#/${key}/${encodeURIComponent(name)}`, name)));

/** @param {boolean} isOpen */
const setMenuOpen = (isOpen) => (byId("menu").ariaExpanded = String(isOpen));

export function drawContents() {
  const ofGroups = Array.from(groups, ([name, { operations }]) => {
    const links = () => operations.map((each) => link(`#${each.call}`, element("span", each.deprecated ? "deprecated" : "", titleOf(each)), methodBadge(each.method)));
    return folder(name, name, links, data.operations.length <= MAX_ALL_OPEN);
  });
  const others = [folderOfNames("webhooks", "Webhooks", data.webhooks.map(([name]) => name)), folderOfNames("types", "Types", [...exportedTypes.keys()])];
  const parts = [[link("#", "Overview"), link("#/releases", "Releases")], ofGroups, others];
  byId("contents").append(...parts.map((links) => element("div", "part", links)));

  byId("menu").addEventListener("click", () => {
    setMenuOpen(byId("menu").ariaExpanded !== "true");
    byId("contents").querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  });
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && setMenuOpen(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && setMenuOpen(false));
}

/**
 * Marks the link to the current view, and opens the folder that holds it.
 * @param {string} key
 */
export function markCurrent(key) {
  const [contents, details] = [byId("contents"), folders.get(key)];
  // The browser's own event comes later, and the links are needed now.
  if (details) Object.assign(details, { open: true }).dispatchEvent(new Event("toggle"));
  contents.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = [...contents.querySelectorAll("a")].find((each) => each.hash === location.hash);
  current?.setAttribute("aria-current", "page");
  const top = (current ?? details)?.offsetTop ?? contents.scrollTop;
  if (top < contents.scrollTop || top > contents.scrollTop + contents.clientHeight - 60) contents.scrollTop = top - contents.clientHeight / 3;
}
