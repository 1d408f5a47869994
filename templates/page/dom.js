// Making elements. Text enters the page as text nodes, except for the descriptions that `prose` is given.
/** @import { Html } from "./model.js" */
/** @typedef {Node | string | false | undefined} Child */

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} properties A string is its classes.
 * @param {...(Child | Child[])} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  if (properties) Object.assign(made, typeof properties === "string" ? { className: properties } : properties);
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

/** @type {(html: Html | undefined) => Child} */
export const prose = (html) => html && element("div", { className: "prose", innerHTML: html });

/** @type {(text: string) => HTMLElement} */
export const code = (text) => element("code", "", text);

/** @type {(href: string, ...children: Child[]) => HTMLElement} */
export const link = (href, ...children) => element("a", { href }, ...children);

/**
 * A paragraph in which backticks mark code.
 * @type {(text: string, ...more: Child[]) => HTMLElement}
 */
export const note = (text, ...more) => element("p", "note", text.split("`").map((part, at) => (at % 2 ? code(part) : part)), more);

/** @type {(title: string, ...children: (Child | Child[])[]) => HTMLElement} */
export const section = (title, ...children) => element("section", "", element("h2", "", title), ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const heading = (...children) => element("h1", { tabIndex: -1 }, ...children);

/** @type {(text: string, tone?: string) => HTMLElement} */
export const tag = (text, tone = "") => element("span", `tag ${tone}`, text);

/** @type {(method: string) => HTMLElement} */
export const methodBadge = (method) => element("span", `method ${/^(?:GET|POST|DELETE|TYPE)$/u.test(method) ? method : ""}`, method);

/**
 * A disclosure whose content is made when it is first opened, which is what lets a type contain itself.
 * @param {Child | Child[]} summary
 * @param {() => Child | Child[]} content
 */
export function disclosure(summary, content, open = false) {
  const details = element("details", { open }, element("summary", "", summary));
  const fill = () => details.open && details.children.length === 1 && details.append(element("div", "", content()));
  details.addEventListener("toggle", fill);
  fill();
  return details;
}
