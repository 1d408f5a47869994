// A request with no page number need not give page one: some servers give everything, or a page of another size.
// So the second reply of a walk is checked against that opening reply. If it does not plainly go on from there, the walk
// starts over at the first numbered page, and leaves out the items that it has already given.
/** @import { Keys, MarkedSheet, Page, Turn, Way } from "../model.js" */
import { withValue } from "../values.js";
import { areAlike, overlaps, startOfRepeat } from "./marks.js";

/**
 * Gives what the walk now knows of this page if its items can be used, or else the turn to take.
 * @param {Way} way
 * @param {Page} page
 * @param {MarkedSheet} sheet
 * @param {number} asked
 * @returns {Page | Turn}
 */
export function checkOpening(way, page, sheet, asked) {
  const { marks: opening = [], total = NaN } = page;
  let { first } = page;
  if (asked === 1) {
    // Page 1 starts as the opening did if pages count from 1, even where the document says 0.
    const isSame = startOfRepeat(opening, sheet) >= 0;
    const isUnclear = isSame && areAlike(opening);
    if (isUnclear && first === undefined && !total) return { items: [], error: "the API gave the same items" };
    first = isUnclear ? (first ?? 1) : Number(isSame);
    if (first === 1) return replaying({ ...page, first });
  }
  const { length } = sheet.items;
  const isOtherSize = length > opening.length || (length < opening.length && opening.length + length < total);
  // An offset is right whatever the sizes are, unless it counts from 1. Then just one item comes twice.
  const isOneBack = sheet.marks[0] === opening.at(-1) && !(sheet.total > total);
  const mayCountFromOne = page.first === undefined && (asked === 1 || isOneBack);
  const isAmiss = way.by === "page" ? isOtherSize || overlaps(opening, sheet) : mayCountFromOne && new Set(opening).size > 1;
  // Starting over is no use with a server that ignores the argument.
  const isIgnored = !areAlike(opening) && String(sheet.marks) === String(opening);
  return isAmiss && !isIgnored ? startOver(way, { ...page, first }) : { ...page, first };
}

/**
 * Asks for the first numbered page or, if its number is not known, for page 1, which will tell.
 * @param {Way} way
 * @param {Page} page
 * @returns {Turn}
 */
export function startOver(way, page) {
  const args = withValue(page.args, /** @type {Keys} */ (way.arg), page.first ?? 1);
  const next = page.first === undefined ? page : replaying(page);
  return { items: [], next: { ...next, args, way, link: undefined, needsWalk: true, mayBePastEnd: false } };
}

/**
 * @param {Page} page
 * @returns {Page}
 */
function replaying({ args, first, key, total, marks }) {
  return { args, first, key, total, start: 0, given: marks };
}

/**
 * How many of a page's first items the opening gave, and which of the opening's items are still to come again. It gives
 * nothing if the two disagree.
 * @param {Page} page
 * @param {MarkedSheet} sheet
 */
export function skipGiven({ given = [], count }, sheet) {
  if (given.length === 0) return { skipped: 0, given };
  const start = startOfRepeat(given, sheet);
  if (start < 0 || (start > 0 && count)) return undefined;
  return { skipped: start + given.length, given: given.slice(sheet.items.length - start) };
}
