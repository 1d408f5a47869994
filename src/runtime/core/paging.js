// From one page of a list to the next. The ways are described in src/api/paging.rs.
/** @import { HeaderReader, Page, Reading, Route, Turn, Way } from "../model.js" */
import { turnByCount } from "./counting.js";
import { stringifyJson } from "./json.js";
import { dig, isObject, withValue } from "./values.js";

/**
 * The target of a `Link` header's relation.
 * @param {HeaderReader} headers
 * @param {RegExp} relation
 */
function linked(headers, relation) {
  for (const [, url, parameters] of headers.get("link")?.matchAll(/<([^>]*)>((?:"[^"]*"|[^<"])*)/g) ?? []) {
    if (!relation.test(/;\s*rel\s*=\s*("[^"]*"|[^\s;,]*)/i.exec(parameters)?.[1] ?? "")) continue;
    // Some servers always link onward, and say when nothing is there.
    return parameters.includes('results="false"') ? null : url;
  }
  return undefined;
}

/**
 * The cursor or URL of the following page. It is undefined only if the reply is silent on the matter.
 * @param {Way} way
 * @param {Reading} reading
 * @returns {unknown}
 */
function pointer({ by, from = [], back }, { data, headers, items }) {
  const relation = back ? /(^|["\s])prev(ious)?($|["\s])/i : /(^|["\s])next($|["\s])/i;
  if (by === "link") return headers.get("link") ? linked(headers, relation) : null;
  if (by === "header") return headers.get(from[0]) ?? undefined;
  if (by === "item") return dig(items.at(back ? 0 : -1), from);
  const value = dig(data, from);
  if (by === "cursor" || !isObject(value)) return value;
  // A link may be an object, or one of a list of them.
  const link = Array.isArray(value) ? value.find((each) => relation.test(each?.rel)) : value;
  return link?.href ?? null;
}

/**
 * What a flag in the reply says of further pages, if anything.
 * @param {Way} way
 * @param {unknown} data
 */
function saysMore(way, data) {
  const [more, done] = [dig(data, way.more), dig(data, way.done)];
  if (typeof more === "boolean") return more;
  return typeof done === "boolean" ? !done : undefined;
}

/**
 * Turns by a cursor or a URL.
 * @param {Way} way
 * @param {Reading} reading
 * @param {unknown} value
 * @returns {Turn}
 */
function turnByPointer(way, { page, items }, value) {
  const text = typeof value === "string" ? value : stringifyJson(value);
  const seen = page.seen ?? {};
  if (seen[`=${text}`] || (way.arg && value === dig(page.args, way.arg))) {
    return { items, fault: "the API gave the same cursor again" };
  }
  seen[`=${text}`] = true;
  // Documents seldom say whether a bare `next` is a token or a URL. Any other cursor goes back, whatever it looks like.
  const isUrl = /next.?(page)?$/i.test(String(way.from)) && /^https?:\/\/|^[^{]*\?.+=/.test(text);
  if (way.arg && !isUrl) return { items, next: { args: withValue(page.args, way.arg, value), way, seen } };
  return { items, next: { args: page.args, link: text, way, seen } };
}

/**
 * The ways that may lead on from `page`: the one taken so far, or that the caller's arguments chose, or else any.
 * @param {Route} route
 * @param {Page} page
 * @returns {Way[]}
 */
function waysFrom({ paging = [{ by: "link" }] }, { args, way }) {
  const isChosen = (/** @type {Way} */ each) =>
    [dig(args, each.when), dig(args, each.arg)].some((value) => value || value === 0);
  const chosen = way ?? paging.find(isChosen);
  return chosen ? [chosen] : paging.filter((each) => !each.back);
}

/**
 * Reads one page of a list.
 * @param {Route} route
 * @param {Page} page
 * @param {unknown} data
 * @param {HeaderReader} headers
 * @returns {Turn}
 */
export function turnPage(route, page, data, headers) {
  // Many APIs leave an empty list out, and some send a failure as a success.
  const isFailure = typeof data === "string" || dig(data, ["error"]) || dig(data, ["errors", "0"]);
  const items = dig(data, route.items) ?? (isFailure ? null : []);
  if (!Array.isArray(items)) return { items: [], fault: "the reply is not a list" };
  const reading = { page, data, headers, items };
  let ended = false;
  let promised = false;
  for (let way of waysFrom(route, page)) {
    const more = saysMore(way, data);
    if (way.by === "page" || way.by === "offset") {
      // A server that sends links knows better than any count.
      if (!linked(headers, /next|prev/i)) return turnByCount(way, reading, more, ended);
      way = { by: "link" };
    }
    if (more === false) return { items };
    const value = pointer(way, reading);
    if (isObject(value) ? Object.keys(value).length > 0 : value) return turnByPointer(way, reading, value);
    // A cursor that has to be asked for, and was not, says nothing by being null.
    ended ||= value !== undefined && !way.when;
    promised ||= more || (way.by === "item" && items.length > 0);
  }
  return promised ? { items, fault: "the API gave no cursor" } : { items };
}
