// From one page of a list to the next. The ways are described in src/api/paging.rs.
/** @import { HeaderReader, Page, Route, Turn, Way } from "../model.js" */
import { turnByCount } from "./counting.js";
import { stringifyJson } from "./json.js";
import { dig, isObject, own, withValue } from "./values.js";

/**
 * The target of a `Link` header's relation.
 * @type {(headers: HeaderReader, relation: RegExp) => string | null | undefined}
 */
const linked = (headers, relation) => {
  for (const [, url, parameters] of headers.get("link")?.matchAll(/<([^>]*)>(("[^"]*"|[^<"])*)/g) ?? []) {
    // Some servers always link onward, and say when nothing is there.
    if (relation.test(/;\s*rel\s*=\s*("[^"]*"|[^\s;,]*)/i.exec(parameters)?.[1] ?? "")) {
      return parameters.includes('results="false"') ? null : url;
    }
  }
  return undefined;
};

/**
 * The cursor or URL of the following page. It is undefined only if the reply is silent on the matter.
 * @type {(way: Way, data: unknown, items: unknown[], headers: HeaderReader) => unknown}
 */
const pointer = ({ by, from = [], back }, data, items, headers) => {
  const relation = back ? /(^|["\s])prev(ious)?($|["\s])/i : /(^|["\s])next($|["\s])/i;
  if (by === "link") return headers.get("link") ? linked(headers, relation) : null;
  if (by === "header") return headers.get(from[0]) ?? undefined;
  const value = dig(by === "item" ? items.at(back ? 0 : -1) : data, from);
  if (by !== "url" || !isObject(value)) return value;
  // A link may be an object, or one of a list of them.
  return (Array.isArray(value) ? value.find((each) => relation.test(each?.rel)) : value)?.href ?? null;
};

/**
 * Turns by a cursor or a URL.
 * @type {(way: Way, page: Page, value: unknown, items: unknown[]) => Turn}
 */
const turnByPointer = (way, { args, seen = {} }, value, items) => {
  const text = typeof value === "string" ? value : stringifyJson(value);
  if (seen[`=${text}`] || value === dig(args, way.arg)) return { items, fault: "the API gave the same cursor" };
  seen[`=${text}`] = true;
  // Documents seldom say whether a bare `next` is a token or a URL. Any other cursor goes back, whatever it looks like.
  const isUrl = /next.?(page)?$/i.test(String(way.from)) && /^https?:\/\/|^[^{]*\?.+=/.test(text);
  return { items, next: way.arg && !isUrl ? { args: withValue(args, way.arg, value), way, seen } : { args, link: text, way, seen } };
};

/**
 * Reads one page of a list.
 * @type {(route: Route, page: Page, data: unknown, headers: HeaderReader) => Turn}
 */
export const turnPage = (route, page, data, headers) => {
  // Many APIs leave an empty list out, and some send a failure as a success.
  const isFailure = typeof data === "string" || own(data, "error") || dig(data, ["errors", "0"]);
  const items = dig(data, route.items) ?? (isFailure ? null : []);
  if (!Array.isArray(items)) return { items: [], fault: "the reply is not a list" };

  // The way taken so far leads on, or the one that the caller's arguments chose, or else any.
  const { paging = [{ by: "link" }] } = route;
  const isGiven = (/** @type {unknown} */ value) => value || value === 0;
  const chosen = page.way ?? paging.find((way) => isGiven(dig(page.args, way.when)) || isGiven(dig(page.args, way.arg)));
  let ended = false;
  let promised = false;
  for (let way of chosen ? [chosen] : paging.filter((each) => !each.back)) {
    const [flag, done] = [dig(data, way.more), dig(data, way.done)];
    const more = typeof flag === "boolean" ? flag : typeof done === "boolean" ? !done : undefined;
    if (way.by === "page" || way.by === "offset") {
      // A server that sends links knows better than any count.
      if (!linked(headers, /next|prev/i)) return turnByCount(way, page, data, items, more, ended);
      way = { by: "link" };
    }
    if (more === false) return { items };
    const value = pointer(way, data, items, headers);
    if (isObject(value) ? Object.keys(value).length : value) return turnByPointer(way, page, value, items);
    // A cursor that has to be asked for, and was not, says nothing by being null.
    ended ||= value !== undefined && !way.when;
    promised ||= more || (way.by === "item" && items.length > 0);
  }
  return promised ? { items, fault: "the API gave no cursor" } : { items };
};
