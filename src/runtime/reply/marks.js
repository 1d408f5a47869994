// Recognising items that have come before. An item's mark is a short hash of its id or, if it has none, of all of it.
/** @import { MarkedSheet } from "../model.js" */
import { stringifyJson } from "../json.js";
import { own } from "../values.js";

/**
 * The field that tells items apart, or "" if none does. It stands for the item, since other fields may change from one
 * reply to the next.
 * @param {unknown[]} items
 */
export function keyOf(items) {
  const isUnique = (/** @type {string} */ key) =>
    own(items[0], key) != null && new Set(items.map((item) => own(item, key))).size === items.length;
  return ["id", "_id", "uuid", "key", "name"].find(isUnique) ?? "";
}

/**
 * @param {unknown[]} items
 * @param {string} key
 */
export function marksOf(items, key) {
  return items.map((item) => hashOf(stringifyJson(own(item, key) ?? item)));
}

/**
 * This is FNV-1a.
 * @param {string} text
 */
function hashOf(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/**
 * Whether several items are all the same, so that nothing shows where in the list they stand.
 * @param {number[]} marks
 */
export function areAlike(marks) {
  return marks.length > 1 && new Set(marks).size === 1;
}

/**
 * @param {number[]} earlier
 * @param {MarkedSheet} sheet
 */
export function overlaps(earlier, { marks }) {
  const known = new Set(earlier);
  return marks.some((mark) => known.has(mark));
}

/**
 * Where a page starts to repeat the earlier items in their order, or -1 if it does not. Items that were added at the
 * top of the list in the meantime come before that place.
 * @param {number[]} earlier
 * @param {MarkedSheet} sheet
 */
export function startOfRepeat(earlier, { marks, key }) {
  const start = marks.indexOf(earlier[0]);
  const isRepeat = marks.slice(start, start + earlier.length).every((mark, at) => mark === earlier[at]);
  return isRepeat && (start === 0 || key) ? start : -1;
}
