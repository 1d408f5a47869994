// From one page of a list to the next. src/model/paging.rs describes the ways.
/** @import { Page, Route, Turn, Way } from "../model.js" */
import { stringifyJson } from "../json.js";
import { dig, isObject, own, withValue } from "../values.js";
import { turnByCount } from "./counting.js";
import { findItems, incompleteList } from "./items.js";

const NEXT = /(^|["\s])next($|["\s])/i;
const PREVIOUS = /(^|["\s])prev(ious)?($|["\s])/i;

/**
 * Whether a reply can lead to another page, as far as its headers show.
 * @param {Route} route
 * @param {Headers} headers
 */
export function mayHaveNextPage(route, headers) {
  return Boolean(route.items && (route.paging || headers.get("link")));
}

/**
 * Reads one page of a list.
 * @param {Route} route
 * @param {Page} page
 * @param {unknown} data
 * @param {{ url: string, headers: Headers }} reply
 * @returns {Turn}
 */
export function turnPage(route, page, data, { url, headers }) {
  const { items, next, error } = chooseNext(route, page, data, headers);
  return { items, next: next && { ...next, previousUrl: url }, error: error && incompleteList(route, error) };
}

/**
 * @param {Route} route
 * @param {Page} page
 * @param {unknown} data
 * @param {Headers} headers
 * @returns {Turn}
 */
function chooseNext(route, page, data, headers) {
  const { items, error } = findItems(route, data);
  if (error) return { items, error };

  let ended = false;
  let promisesMore = false;
  for (let way of waysToTry(route, page)) {
    const flag = moreFlag(way, data);
    if (way.by === "page" || way.by === "offset") {
      // A server that sends links knows better than any count.
      if (!linkTarget(headers, /next|prev/i)) return turnByCount(way, page, data, items, flag, ended);
      way = { by: "link" };
    }
    if (flag === false) return { items };
    const pointer = pointerOf(way, data, items, headers);
    if (isObject(pointer) ? Object.keys(pointer).length > 0 : pointer) return turnByPointer(way, page, pointer, items);
    // A cursor that has to be asked for, and was not, says nothing by being null.
    ended ||= pointer !== undefined && !way.when;
    promisesMore ||= flag || (way.by === "item" && items.length > 0);
  }
  return promisesMore ? { items, error: "the API gave no cursor" } : { items };
}

/**
 * The way taken so far, or else the one that the caller's arguments choose, or else all that lead forward.
 * @param {Route} route
 * @param {Page} page
 * @returns {Way[]}
 */
function waysToTry({ paging = [{ by: "link" }] }, page) {
  const isGiven = (/** @type {string[] | undefined} */ keys) => dig(page.args, keys) || dig(page.args, keys) === 0;
  const chosen = page.way ?? paging.find((way) => isGiven(way.when) || isGiven(way.arg));
  return chosen ? [chosen] : paging.filter((way) => !way.back);
}

/**
 * Whether more pages remain, if a flag in the reply says.
 * @param {Way} way
 * @param {unknown} data
 */
function moreFlag(way, data) {
  const [more, done] = [dig(data, way.more), dig(data, way.done)];
  if (typeof more === "boolean") return more;
  return typeof done === "boolean" ? !done : undefined;
}

/**
 * The cursor or URL of the next page. It is `undefined` only if the reply does not mention one.
 * @param {Way} way
 * @param {unknown} data
 * @param {unknown[]} items
 * @param {Headers} headers
 * @returns {unknown}
 */
function pointerOf({ by, from = [], back }, data, items, headers) {
  const relation = back ? PREVIOUS : NEXT;
  if (by === "link") return headers.get("link") ? linkTarget(headers, relation) : null;
  if (by === "header") return headers.get(from[0]) ?? undefined;
  const value = dig(by === "item" ? items.at(back ? 0 : -1) : data, from);
  if (by !== "url" || !isObject(value)) return value;
  // A link may be `{ href }`, or one in a list of `{ rel, href }`.
  const link = Array.isArray(value) ? value.find((each) => relation.test(each?.rel)) : value;
  return own(link, "href") ?? null;
}

/**
 * The URL that the `Link` header gives for a relation.
 * @param {Headers} headers
 * @param {RegExp} relation
 */
function linkTarget(headers, relation) {
  for (const [, url, parameters] of headers.get("link")?.matchAll(/<([^>]*)>(("[^"]*"|[^<"])*)/g) ?? []) {
    const relations = /;\s*rel\s*=\s*("[^"]*"|[^\s;,]*)/i.exec(parameters)?.[1] ?? "";
    // Some servers always link onward, and add a parameter when nothing is there.
    if (relation.test(relations)) return parameters.includes('results="false"') ? null : url;
  }
  return undefined;
}

/**
 * @param {Way} way
 * @param {Page} page
 * @param {unknown} pointer A cursor or a URL.
 * @param {unknown[]} items
 * @returns {Turn}
 */
function turnByPointer(way, { args, seen = {} }, pointer, items) {
  const text = typeof pointer === "string" ? pointer : stringifyJson(pointer);
  // The prefix keeps a cursor such as `constructor` from finding an inherited key.
  if (seen[`=${text}`] || pointer === dig(args, way.arg)) return { items, error: "the API gave the same cursor" };
  seen[`=${text}`] = true;
  // Documents seldom say whether a field named `next` holds a token or a URL. Other cursors are always sent back.
  const isUrl = /next.?(page)?$/i.test(String(way.from)) && /^https?:\/\/|^[^{]*\?.+=/.test(text);
  if (!way.arg || isUrl) return { items, next: { args, link: text, way, seen } };
  return { items, next: { args: withValue(args, way.arg, pointer), way, seen } };
}
