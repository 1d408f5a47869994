// Finding a list's items in one reply.
/** @import { Route, Turn } from "../model.js" */
import { dig, isObject, own } from "../values.js";

/** The names of what goes with a list, and may be there when the list is empty. */
const SIDE_LISTS = /error|warning|message|notice|fail|link|included|order|sort|facet|filter|field|column|aggregat|suggest|meta|pagin/i;

const NOT_A_LIST = "the reply is not a list";

/**
 * The items of a value that should be an array. Many APIs leave an empty one out.
 * @param {unknown} list
 * @returns {Turn}
 */
export function itemsIn(list) {
  return Array.isArray(list) ? { items: list } : { items: [], error: list == null ? undefined : NOT_A_LIST };
}

/**
 * @param {Route} route
 * @param {unknown} data
 * @returns {Turn}
 */
export function findItems(route, data) {
  const list = dig(data, route.items);
  if (list != null) return itemsIn(list);
  // Some APIs send an error as a success.
  const isEnvelope = data == null || (isObject(data) && !ArrayBuffer.isView(data));
  const isFailure = own(data, "error") || dig(data, ["errors", "0"]) || own(data, "ok") === false || own(data, "success") === false;
  if (!isEnvelope || isFailure) return { items: [], error: NOT_A_LIST };
  const error = `the reply has items, but not at \`${route.items?.join(".")}\``;
  return holdsItems(data, "") ? { items: [], error } : { items: [] };
}

/**
 * Whether there is an array of records or of ids anywhere in a value.
 * @param {unknown} value
 * @param {string} name
 * @returns {boolean}
 */
function holdsItems(value, name) {
  if (!isObject(value) || SIDE_LISTS.test(name)) return false;
  if (Array.isArray(value)) return value.length > 0 && (isObject(value[0]) || /^(ids)?$/.test(name));
  return Object.entries(value).some(([key, each]) => holdsItems(each, key));
}

/**
 * The message for a walk that has to stop short.
 * @param {Route} route
 * @param {string} reason
 */
export function incompleteList(route, reason) {
  return `${route.call} cannot be read to its end: ${reason}`;
}

/**
 * @param {number} total
 * @param {number} count
 */
export function miscount(total, count) {
  return `the API counted ${total} items, but gave ${count}`;
}
