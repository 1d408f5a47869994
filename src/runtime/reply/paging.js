// From one page of a list to the next. src/model/paging.rs describes the ways.
// Each way is a guess, so it is checked against every reply, and a walk that cannot be right ends in an error.
//
// Any list may turn out to have links in its headers, so those are followed here. Cursors, counting and envelopes are parts.
/** @import { Keys, Listing, MarkedSheet, Page, Route, Sheet, Turn, Way } from "../model.js" */
import { dig } from "../values.js";
import { PREVIOUS, linkTarget, mentionsMore, nextUrlIn, totalIn } from "./hints.js";
import { incompleteList, itemsIn, miscount } from "./items.js";

/** @type {Way} */
const BY_LINK = { by: "link" };

/**
 * Reads one page of a list, and counts its first items that came on an earlier one.
 * @param {Route} route
 * @param {Page} page
 * @param {unknown} data
 * @param {{ url: string, headers: Headers }} reply
 * @returns {Turn & { repeated: number }}
 */
export function turnPage(route, page, data, { url, headers }) {
  const listing = route.parts.readEnvelope?.(route, data) ?? itemsIn(data);
  const turn = route.parts.turnWithMarks ?? chooseNext;
  const { items, next, error } = listing.error ? listing : turn(route, page, sheetOf(route, page, listing, data, headers));
  return {
    items,
    repeated: listing.items.length - items.length,
    next: next && { ...next, previousUrl: url },
    error: error && incompleteList(route, error),
  };
}

/**
 * @param {Route} route
 * @param {Page} page
 * @param {Listing} listing
 * @param {unknown} data
 * @param {Headers} headers
 * @returns {Sheet}
 */
function sheetOf(route, page, listing, data, headers) {
  const { items, total: inBody = NaN } = listing;
  const stated = inBody >= 0 ? inBody : totalIn(headers);
  // Some servers count only the page at hand in their header, so such a total does not end a walk by itself.
  const total = inBody >= 0 || stated !== items.length ? stated : NaN;
  // The total can be checked only from the start of the list, and an argument that no way names may have moved that.
  const isStart = !page.way && startsAtTop(route, page.args) && (route.paging?.some(({ arg }) => arg) ?? true);
  // The list may shrink during the walk, so the latest total counts.
  const expected = (isStart || page.total) && total > 0 ? total : page.total;
  return { ...listing, data, headers, stated, total, isStart, expected, count: (page.count ?? 0) + items.length };
}

/**
 * The way that the caller's arguments choose, if any.
 * @param {Route} route
 * @param {Page["args"]} args
 */
function chosenWay({ paging }, args) {
  const isGiven = (/** @type {Keys | undefined} */ keys) => dig(args, keys) || dig(args, keys) === 0;
  return paging?.find((way) => isGiven(way.when) || isGiven(way.arg));
}

/**
 * Whether the caller names no page. Page 0 is much the same to a server that counts from 1.
 * @param {Route} route
 * @param {Page["args"]} args
 */
export function startsAtTop(route, args) {
  const way = chosenWay(route, args);
  return !way || Number(dig(args, way.arg)) === 0;
}

/** @param {Way} way */
export function isCounted({ by }) {
  return by === "page" || by === "offset";
}

/**
 * Takes the way that the walk is on or that the caller chose, or else the first that the reply bears out.
 * @param {Route} route
 * @param {Page} page
 * @param {Sheet} sheet
 * @returns {Turn}
 */
export function chooseNext(route, page, sheet) {
  const { paging, parts, read } = route;
  const { items, headers } = sheet;
  const chosen = page.way ?? chosenWay(route, page.args);
  const ways = chosen ? [chosen] : (paging ?? []).filter((way) => !way.back);
  const nextUrl = nextUrlIn(headers);
  const previousUrl = linkTarget(headers, PREVIOUS);
  const isMentioned = !chosen?.back && (mentionsMore(headers) || sheet.hasMoreField);
  let ended = false;
  let promisesMore = false;

  const linkOf = (/** @type {Way} */ way) => (way.back ? previousUrl : nextUrl);
  /** @param {Way} way */
  const byLink = (way) => {
    const link = linkOf(way);
    if (link) return turnTo(way, page, sheet, link, { link });
    const isStuck = isMentioned && (paging ?? []).every(({ by }) => by === "link");
    return { items, error: shortfall(sheet) ?? (isStuck ? "the API has more, and no known argument asks for it" : undefined) };
  };

  for (const way of ways) {
    const flag = sheet.moreFlag?.(way);
    // A server that sends links knows better than any count. A link cannot say what a body should hold, though.
    if (isCounted(way) && (page.way || route.body || !(nextUrl || previousUrl))) {
      return parts.turnByCount(way, page, /** @type {MarkedSheet} */ (sheet), flag, ended);
    }
    if (flag === false) return { items };
    if (isCounted(way)) return byLink(BY_LINK);
    if (way.by === "link") {
      const link = linkOf(way);
      if (link || (way === ways.at(-1) && !flag)) return byLink(way);
      // A `Link` header that leaves the relation out may serve another purpose.
      ended ||= (link === null || !headers.get("link")) && !way.when;
    } else {
      const cursor = parts.cursorOf(way, sheet);
      if (cursor) return parts.turnByCursor(way, page, sheet, cursor);
      // A cursor that has to be asked for, and was not, says nothing by being null.
      ended ||= cursor !== undefined && !way.when;
    }
    promisesMore ||= flag || (way.by === "item" && items.length > 0);
  }
  if (read && (!paging || (nextUrl && !page.way && !ended && !chosen?.back))) return byLink(BY_LINK);
  // The document may be wrong about where the cursor is.
  if (promisesMore || (isMentioned && !ended)) return { items, error: paging ? "the API gave no cursor" : "asking for more would repeat a write" };
  return { items, error: shortfall(sheet) };
}

/**
 * Goes on to the page that a link or a cursor names, unless the walk has been there.
 * @param {Way} way
 * @param {Page} page
 * @param {Sheet} sheet
 * @param {string} pointer The link or the cursor, as text.
 * @param {Partial<Page>} target How that page is asked for.
 * @returns {Turn}
 */
export function turnTo(way, { args, seen = {} }, { items, count, expected }, pointer, target) {
  // The prefix keeps a cursor such as `constructor` from finding an inherited key.
  if (seen[`=${pointer}`] || pointer === String(dig(args, way.arg))) return { items, error: "the API gave the same cursor" };
  seen[`=${pointer}`] = true;
  return { items, next: { args, way, seen, count, total: expected, ...target } };
}

/**
 * What is wrong if a walk that ends with this page has not reached its total.
 * @param {Sheet} sheet
 */
function shortfall({ count, expected = 0 }) {
  return count < expected ? miscount(expected, count) : undefined;
}
