// Pages that are asked for by a number or an offset.
/** @import { Reading, Turn, Way } from "../model.js" */
import { stringifyJson } from "./json.js";
import { dig, isObject, withValue } from "./values.js";

/** @type {(value: unknown) => number} */
const toNumber = (value) => (value == null || value === "" || isObject(value) ? NaN : Number(value));

/**
 * Turns by a page number or an offset.
 * @param {Way} way
 * @param {Reading} reading
 * @param {boolean | undefined} more What a flag in the reply says.
 * @param {boolean} ended Another way has said that this is the last page, so only a count can overrule it.
 * @returns {Turn}
 */
export function turnByCount(way, { page, data, items }, more, ended) {
  const { arg = [] } = way;
  const isPaged = way.by === "page";
  const asked = toNumber(dig(page.args, arg));
  const echoed = toNumber(dig(data, way.from));
  // Where ids tell items apart they stand for them, since other fields may change from one reply to the next.
  const ids = new Set(items.map((item) => dig(item, ["id"])));
  const previous = stringifyJson(ids.size > 1 && ids.size === items.length ? [...ids] : items);
  const repeats = items.length > 0 && previous === page.previous;
  // Unless something says that pages count from 1, page 1 is asked for after the first, and its items tell.
  if (repeats && asked === 1 && isPaged) {
    return { items: [], next: { ...page, first: 1, args: withValue(page.args, arg, 2) } };
  }
  if (repeats) return { items: [], fault: "the API gave the same items again" };
  const first = page.first ?? way.first ?? (asked > 0 ? undefined : echoed === 1 ? 1 : 0);

  const at = Number.isNaN(asked) ? (first ?? 0) : asked;
  const following = at + (isPaged ? 1 : items.length);
  const count = (page.count ?? 0) + items.length;
  const passed = following - (first ?? Number(isPaged));
  const pages = toNumber(dig(data, way.pages));
  const total = toNumber(dig(data, way.total));
  // A count below what has already come is not a count of the whole list.
  if (pages > 0) more ??= passed < pages;
  if (total >= count) more ??= items.length > 0 && (isPaged ? count : passed) < total;
  if (!(more ?? (items.length > 0 && !ended))) return { items };
  if (following === at) return { items, fault: "the API gave an empty page and promised more" };
  return { items, next: { args: withValue(page.args, arg, following), way, count, first, previous } };
}
