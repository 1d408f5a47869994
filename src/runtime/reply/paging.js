// From one page of a list to the next. src/model/paging.rs describes the ways.
// Each way is a guess, so it is checked against every reply, and a walk that cannot be right ends in an error.
/** @import { Page, Route, Sheet, Turn, Way } from "../model.js" */
import { dig, isObject } from "../values.js";
import { miscount, turnByCount } from "./counting.js";
import { PREVIOUS, linkTarget, mentionsMore, nextUrlIn, toNumber, totalIn } from "./hints.js";
import { findItems, incompleteList } from "./items.js";
import { keyOf, marksOf } from "./marks.js";
import { chosenWay, pointerOf, startsAtTop, tally, turnByLink, turnByPointer } from "./pointers.js";

/**
 * Reads one page of a list.
 * @param {Route} route
 * @param {Page} page
 * @param {unknown} data
 * @param {{ url: string, headers: Headers }} reply
 * @returns {Turn}
 */
export function turnPage(route, page, data, { url, headers }) {
  const found = findItems(route, data);
  const { items, next, error } = found.error ? found : readPage(route, page, data, found.items, headers);
  return { items, next: next && { ...next, previousUrl: url }, error: error && incompleteList(route, error) };
}

/**
 * @param {Route} route
 * @param {Page} page
 * @param {unknown} data
 * @param {unknown[]} items
 * @param {Headers} headers
 * @returns {Turn}
 */
function readPage(route, page, data, items, headers) {
  const key = page.key ?? keyOf(items);
  const inBody = toNumber(dig(data, route.paging?.find((way) => way.total)?.total));
  const total = inBody >= 0 ? inBody : totalIn(headers);
  // Some servers count only the page at hand in their header, so such a total does not end a walk by itself.
  const isDoubtful = total === items.length && !(inBody >= 0);
  const sheet = { data, headers, items, key, marks: marksOf(items, key), total: isDoubtful ? NaN : total };

  // The first reply did hold the whole list if its total stays, on a page of another size or on one that only repeats it.
  // Page 1 is meant to repeat it, though.
  const isSame = total === page.whole && String(sheet.marks) === String(page.marks);
  if (total === page.whole && (total !== items.length || (isSame && !page.needsWalk))) return { items: [] };
  const turn = chooseNext(route, page, sheet);
  const { next } = turn;
  if (!next) return turn;
  // A cursor is surer than a total, but a link to page 2 is not: servers send one after giving everything.
  const isCounted = next.odds || (next.afterOpening && route.paging?.some(({ by }) => by === "page"));
  next.whole = isCounted && (!page.way || isSame) && total > 0 && total === items.length ? total : undefined;
  if (next.whole && isDoubtful && next.odds !== "certain" && startsAtTop(route, page.args)) next.odds = "unlikely";
  return turn;
}

/**
 * @param {Route} route
 * @param {Page} page
 * @param {Sheet} sheet
 * @returns {Turn}
 */
function chooseNext(route, page, sheet) {
  const { data, items, headers } = sheet;
  const chosen = page.way ?? chosenWay(route, page.args);
  const ways = chosen ? [chosen] : (route.paging ?? []).filter((way) => !way.back);
  const { count, total } = tally(route, page, sheet);
  let ended = false;
  let promisesMore = false;
  for (const way of ways) {
    const flag = moreFlag(way, data);
    if (way.by === "page" || way.by === "offset") {
      // A server that sends links knows better than any count. A link cannot say what a body should hold, though.
      const hasLinks = !page.way && !route.body && (nextUrlIn(headers) || linkTarget(headers, PREVIOUS));
      if (hasLinks) return flag === false ? { items } : turnByLink(route, { by: "link" }, page, sheet);
      return turnByCount(way, page, sheet, flag, ended || dig(data, way.more) === null);
    }
    if (flag === false) return { items };
    const pointer = pointerOf(way, sheet);
    if (way.by === "link" && (pointer || (way === ways.at(-1) && !flag))) return turnByLink(route, way, page, sheet);
    if (isObject(pointer) ? Object.keys(pointer).length > 0 : pointer) {
      const turn = turnByPointer(way, page, pointer, items);
      return { ...turn, next: turn.next && { ...turn.next, count, total } };
    }
    // A cursor that has to be asked for, and was not, says nothing by being null.
    ended ||= pointer !== undefined && !way.when;
    promisesMore ||= flag || (way.by === "item" && items.length > 0);
  }
  const isLinked = route.read && !page.way && !ended && !chosen?.back && nextUrlIn(headers);
  if (isLinked || (route.read && !route.paging)) return turnByLink(route, { by: "link" }, page, sheet);
  if (!route.paging && mentionsMore(headers, data)) return { items, error: "asking for more would repeat a write" };
  // The document may be wrong about where the cursor is.
  if (promisesMore || (!ended && !chosen?.back && mentionsMore(headers, data))) return { items, error: "the API gave no cursor" };
  return total && count < total ? { items, error: miscount(total, count) } : { items };
}

/**
 * Whether more pages remain, if a flag in the reply says. The URL of a next page can stand for the flag.
 * @param {Way} way
 * @param {unknown} data
 */
function moreFlag(way, data) {
  const [more, done] = [dig(data, way.more), dig(data, way.done)];
  if (typeof more === "boolean") return more;
  if (typeof more === "string" && /[/?]/.test(more)) return true;
  return typeof done === "boolean" ? !done : undefined;
}
