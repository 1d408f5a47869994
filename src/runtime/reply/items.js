// Finding a list's items in one reply.
/** @import { Route } from "../model.js" */
import { dig, own } from "../values.js";

/**
 * @param {Route} route
 * @param {unknown} data
 * @returns {{ items: unknown[], error?: string }}
 */
export function findItems(route, data) {
  // Many APIs leave an empty list out, and some send an error as a success.
  const isError = typeof data === "string" || own(data, "error") || dig(data, ["errors", "0"]);
  const items = dig(data, route.items) ?? (isError ? null : []);
  return Array.isArray(items) ? { items } : { items: [], error: "the reply is not a list" };
}

/**
 * The message for a walk that has to stop short.
 * @param {Route} route
 * @param {string} reason
 */
export function incompleteList(route, reason) {
  return `${route.call} cannot be read to its end: ${reason}`;
}
