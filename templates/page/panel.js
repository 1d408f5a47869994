// Blocks of code to copy, alone or under tabs.
/** @import { Child } from "./dom.js" */
import { element } from "./dom.js";
import { highlight } from "./highlight.js";

/**
 * @param {string} source
 * @param {"script" | "shell"} [language]
 */
export function snippet(source, language = "script") {
  const block = element("pre", { tabIndex: 0 }, language === "script" ? highlight(source) : source);
  const button = element("button", { className: "button", ariaLive: "polite" }, "Copy");
  button.addEventListener("click", async () => {
    // Only a secure page has a clipboard. Elsewhere the text is left selected.
    const isCopied = await navigator.clipboard?.writeText(source).then(() => true, () => false);
    if (!isCopied) getSelection()?.selectAllChildren(block);
    button.textContent = isCopied ? "Copied" : "Selected";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
  return element("div", "snippet", button, block);
}

/**
 * The tab that the reader last chose in each panel, by the panel's name. It holds from one operation to the next.
 * @type {Map<string, string>}
 */
const chosenTabs = new Map();

/**
 * @param {string} name
 * @param {[label: string, content: () => Child | Child[]][]} tabs
 */
export function panel(name, tabs, keepsChoice = true) {
  const content = element("div", { role: "tabpanel" });
  const buttons = tabs.map(([label]) => element("button", { role: "tab" }, label));
  /** @param {number} chosen */
  const show = (chosen) => {
    buttons.forEach((button, at) => Object.assign(button, { ariaSelected: String(at === chosen), tabIndex: at === chosen ? 0 : -1 }));
    content.ariaLabel = tabs[chosen][0];
    content.replaceChildren(element("div", "", tabs[chosen][1]()));
  };
  /** @param {number} chosen */
  const choose = (chosen) => {
    if (keepsChoice) chosenTabs.set(name, tabs[chosen][0]);
    show(chosen);
    buttons[chosen].focus();
  };
  buttons.forEach((button, at) => {
    button.addEventListener("click", () => choose(at));
    button.addEventListener("keydown", (event) => {
      const next = { ArrowLeft: at + tabs.length - 1, ArrowRight: at + 1, Home: 0, End: tabs.length - 1 }[event.key];
      if (next === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(next % tabs.length);
    });
  });
  show(Math.max(tabs.findIndex(([label]) => label === chosenTabs.get(name)), 0));
  return element("div", { className: "panel", role: "group", ariaLabel: name }, element("div", { role: "tablist" }, buttons), content);
}
