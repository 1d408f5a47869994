// Pages that are asked for by a number or an offset.
/** @import { Keys, Page, Turn, Way } from "../model.js" */
import { stringifyJson } from "../json.js";
import { dig, isObject, own, withValue } from "../values.js";

/**
 * @param {Way} way
 * @param {Page} page
 * @param {unknown} data
 * @param {unknown[]} items
 * @param {boolean | undefined} flag Whether more pages remain, if a flag in the reply says.
 * @param {boolean} ended Another way has said that this is the last page, so only a count can overrule it.
 * @returns {Turn}
 */
export function turnByCount(way, page, data, items, flag, ended) {
  const arg = /** @type {Keys} */ (way.arg);
  const isNumbered = way.by === "page";
  const asked = toNumber(dig(page.args, arg));
  const [echoed, pages, total] = [way.from, way.pages, way.total].map((keys) => toNumber(dig(data, keys)));

  const fingerprint = fingerprintOf(items);
  if (items.length > 0 && fingerprint === page.fingerprint) {
    // Where nothing says whether pages count from 0 or 1, page 1 is asked for second. The same items mean from 1.
    if (isNumbered && asked === 1) return { items: [], next: { ...page, first: 1, args: withValue(page.args, arg, 2) } };
    return { items: [], error: "the API gave the same items" };
  }

  const first = page.first ?? way.first ?? (asked > 0 ? undefined : Number(echoed === 1));
  const current = Number.isNaN(asked) ? (first ?? 0) : asked;
  const following = current + (isNumbered ? 1 : items.length);
  const count = (page.count ?? 0) + items.length;
  const passed = following - (first ?? Number(isNumbered));

  let hasMore = flag;
  if (pages > 0) hasMore ??= passed < pages;
  // A total below what has already come does not count the whole list.
  if (total >= count) hasMore ??= items.length > 0 && (isNumbered ? count : passed) < total;
  hasMore ??= items.length > 0 && !ended;

  if (!hasMore) return { items };
  if (following === current) return { items, error: "the API gave no items, but has more" };
  return { items, next: { args: withValue(page.args, arg, following), way, count, first, fingerprint } };
}

/** @param {unknown} value */
function toNumber(value) {
  return value == null || value === "" || isObject(value) ? NaN : Number(value);
}

/**
 * A short hash that tells one page from another. Where ids tell items apart they stand for the items, since other
 * fields may change from one reply to the next.
 * @param {unknown[]} items
 */
function fingerprintOf(items) {
  const ids = new Set(items.map((item) => own(item, "id")));
  const text = stringifyJson(items.length > 1 && ids.size === items.length ? [...ids] : items);
  // This is FNV-1a.
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${hash}`;
}
