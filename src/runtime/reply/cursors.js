// Pages that are asked for with a value from the page before: a cursor, an item's id, or a URL in the body.
/** @import { Page, Sheet, Way } from "../model.js" */
import { stringifyJson } from "../json.js";
import { dig, isObject, own, withValue } from "../values.js";
import { NEXT, PREVIOUS } from "./hints.js";
import { turnTo } from "./paging.js";

/**
 * The cursor or URL of the next page. It is `undefined` only if the reply does not mention one.
 * @param {Way} way
 * @param {Sheet} sheet
 * @returns {unknown}
 */
export function cursorOf({ by, from = [], back }, { data, items, headers }) {
  if (by === "header") return headers.get(from[0]) ?? undefined;
  const value = dig(by === "item" ? items.at(back ? 0 : -1) : data, from);
  if (!isObject(value)) return value;
  if (by !== "url") return Object.keys(value).length > 0 ? value : null;
  // A link may be `{ href }`, or one in a list of `{ rel, href }`.
  const link = Array.isArray(value) ? value.find((each) => (back ? PREVIOUS : NEXT).test(each?.rel)) : value;
  return own(link, "href") ?? null;
}

/**
 * @param {Way} way
 * @param {Page} page
 * @param {Sheet} sheet
 * @param {unknown} cursor
 */
export function turnByCursor(way, page, sheet, cursor) {
  const text = typeof cursor === "string" ? cursor : stringifyJson(cursor);
  // Documents seldom say whether a field named `next` holds a token or a URL. Other cursors are always sent back.
  const isUrl = /next.?(page)?$/i.test(String(way.from)) && /^https?:\/\/|^[^{]*\?.+=/.test(text);
  return turnTo(way, page, sheet, text, !way.arg || isUrl ? { link: text } : { args: withValue(page.args, way.arg, cursor) });
}
