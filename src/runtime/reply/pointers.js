// Pages that are asked for with what the page before gave: a cursor or a URL.
/** @import { Page, Route, Sheet, Turn, Way } from "../model.js" */
import { stringifyJson } from "../json.js";
import { dig, isObject, own, withValue } from "../values.js";
import { miscount } from "./counting.js";
import { NEXT, PREVIOUS, linkTarget, mentionsMore, nextUrlIn } from "./hints.js";
import { overlaps } from "./marks.js";
import { startOver } from "./opening.js";

/**
 * The way that the caller's arguments choose, if any.
 * @param {Route} route
 * @param {Page["args"]} args
 */
export function chosenWay({ paging }, args) {
  const isGiven = (/** @type {string[] | undefined} */ keys) => dig(args, keys) || dig(args, keys) === 0;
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

/**
 * The cursor or URL of the next page. It is `undefined` only if the reply does not mention one.
 * @param {Way} way
 * @param {Sheet} sheet
 * @returns {unknown}
 */
export function pointerOf({ by, from = [], back }, { data, items, headers }) {
  if (by === "link") {
    const link = back ? linkTarget(headers, PREVIOUS) : nextUrlIn(headers);
    return headers.get("link") ? link : (link ?? null);
  }
  if (by === "header") return headers.get(from[0]) ?? undefined;
  const value = dig(by === "item" ? items.at(back ? 0 : -1) : data, from);
  if (by !== "url" || !isObject(value)) return value;
  // A link may be `{ href }`, or one in a list of `{ rel, href }`.
  const link = Array.isArray(value) ? value.find((each) => (back ? PREVIOUS : NEXT).test(each?.rel)) : value;
  return own(link, "href") ?? null;
}

/**
 * How many items the walk has given with this page, and how many it should give in all if that is known.
 * @param {Route} route
 * @param {Page} page
 * @param {Sheet} sheet
 */
export function tally(route, page, sheet) {
  // The total can be checked only from the start of the list, and an argument that no way names may have moved that.
  const isStart = !page.way && startsAtTop(route, page.args) && (route.paging?.some(({ arg }) => arg) ?? true);
  // The list may shrink during the walk, so the latest total counts.
  const total = (isStart || page.total) && sheet.total > 0 ? sheet.total : page.total;
  return { count: (page.count ?? 0) + sheet.items.length, total, isStart };
}

/**
 * Follows a link in the headers. Where there is none, it checks that the list is whole.
 * @param {Route} route
 * @param {Way} way
 * @param {Page} page
 * @param {Sheet} sheet
 * @returns {Turn}
 */
export function turnByLink(route, way, page, sheet) {
  const { items, marks, key } = sheet;
  const numbered = route.paging?.find(({ by }) => by === "page");
  if (numbered && page.afterOpening && overlaps(page.marks ?? [], sheet)) return startOver(numbered, page);

  const { count, total, isStart } = tally(route, page, sheet);
  const link = pointerOf(way, sheet);
  if (!link) {
    if (total && count < total) return { items, error: miscount(total, count) };
    const hasNoOtherWay = !way.back && (route.paging ?? []).every(({ by }) => by === "link");
    const isStuck = hasNoOtherWay && mentionsMore(sheet.headers, sheet.data);
    return isStuck ? { items, error: "the API has more, and no known argument asks for it" } : { items };
  }
  const turn = turnByPointer(way, page, link, items);
  const learned = { count, total, key, marks: page.way ? undefined : marks, first: numbered?.first, afterOpening: isStart };
  return { ...turn, next: turn.next && { ...turn.next, ...learned } };
}

/**
 * @param {Way} way
 * @param {Page} page
 * @param {unknown} pointer A cursor or a URL.
 * @param {unknown[]} items
 * @returns {Turn}
 */
export function turnByPointer(way, { args, seen = {} }, pointer, items) {
  const text = typeof pointer === "string" ? pointer : stringifyJson(pointer);
  // The prefix keeps a cursor such as `constructor` from finding an inherited key.
  if (seen[`=${text}`] || pointer === dig(args, way.arg)) return { items, error: "the API gave the same cursor" };
  seen[`=${text}`] = true;
  // Documents seldom say whether a field named `next` holds a token or a URL. Other cursors are always sent back.
  const isUrl = /next.?(page)?$/i.test(String(way.from)) && /^https?:\/\/|^[^{]*\?.+=/.test(text);
  if (!way.arg || isUrl) return { items, next: { args, link: text, way, seen } };
  return { items, next: { args: withValue(args, way.arg, pointer), way, seen } };
}
