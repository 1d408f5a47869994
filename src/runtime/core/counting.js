// Pages that are asked for by a number or an offset.
/** @import { Page, Turn, Way } from "../model.js" */
import { stringifyJson } from "./json.js";
import { dig, isObject, own, withValue } from "./values.js";

/** @type {(value: unknown) => number} */
const toNumber = (value) => (value == null || value === "" || isObject(value) ? NaN : +value);

/**
 * Turns by a page number or an offset.
 * @param {Way} way
 * @param {Page} page
 * @param {unknown} data
 * @param {unknown[]} items
 * @param {boolean | undefined} more What a flag in the reply says.
 * @param {boolean} ended Another way has said that this is the last page, so only a count can overrule it.
 * @returns {Turn}
 */
export const turnByCount = (way, page, data, items, more, ended) => {
  const arg = /** @type {string[]} */ (way.arg);
  const isPaged = way.by === "page";
  const asked = toNumber(dig(page.args, arg));
  const [echoed, pages, total] = [way.from, way.pages, way.total].map((keys) => toNumber(dig(data, keys)));
  const size = items.length;
  // Where ids tell items apart they stand for them, since other fields may change from one reply to the next.
  const ids = new Set(items.map((item) => own(item, "id")));
  const before = stringifyJson(size > 1 && ids.size === size ? [...ids] : items);
  if (size && before === page.before) {
    // Unless something says that pages count from 1, page 1 is asked for after the first, and its items tell.
    if (isPaged && asked === 1) return { items: [], next: { ...page, first: 1, args: withValue(page.args, arg, 2) } };
    return { items: [], fault: "the API gave the same items" };
  }
  const first = page.first ?? way.first ?? (asked > 0 ? undefined : +(echoed === 1));

  const at = isNaN(asked) ? (first ?? 0) : asked;
  const following = at + (isPaged ? 1 : size);
  const count = (page.count ?? 0) + size;
  const passed = following - (first ?? +isPaged);
  // A count below what has already come is not a count of the whole list.
  if (pages > 0) more ??= passed < pages;
  if (total >= count) more ??= size > 0 && (isPaged ? count : passed) < total;
  if (!(more ?? (size > 0 && !ended))) return { items };
  if (following === at) return { items, fault: "the API gave no items, but has more" };
  return { items, next: { args: withValue(page.args, arg, following), way, count, first, before } };
};
