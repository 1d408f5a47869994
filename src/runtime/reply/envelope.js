// A reply that wraps its items in an object, and what else that says about the list.
/** @import { Listing, Route, Way } from "../model.js" */
import { dig, isObject } from "../values.js";
import { toNumber } from "./hints.js";
import { findItems } from "./items.js";

const MORE_FIELD = /^(has_?(more|next)|next(_?page)?(_?(ur[il]|link|cursor|token))?)$/i;
const PAGING_FIELD = /^_?(links|meta(data)?|paging|pagination|page_?info)$/i;

/**
 * @param {Route} route
 * @param {unknown} data
 * @returns {Listing}
 */
export function readEnvelope(route, data) {
  return {
    ...findItems(route, data),
    total: toNumber(dig(data, route.paging?.find((way) => way.total)?.total)),
    hasMoreField: hasMoreField(data),
    moreFlag: (way) => moreFlag(way, data),
  };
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

/**
 * @param {unknown} data A reply, or the part of one that is about paging.
 * @returns {boolean}
 */
function hasMoreField(data) {
  if (!isObject(data) || Array.isArray(data) || ArrayBuffer.isView(data)) return false;
  const isSet = (/** @type {unknown} */ value) => (isObject(value) ? Object.values(value).some(Boolean) : value && value !== "0" && value !== "false");
  return Object.entries(data).some(([name, value]) => (MORE_FIELD.test(name) ? isSet(value) : PAGING_FIELD.test(name) && hasMoreField(value)));
}
