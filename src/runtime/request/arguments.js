// What is filled into a call's arguments before they are encoded.
/** @import { Args, Page, Route } from "../model.js" */
import { isInvalidDate, own } from "../values.js";

/**
 * A page's arguments, with constants and an idempotency key filled in, and with a day in place of a `Date` where one is wanted.
 * @param {Route} route
 * @param {Page} page
 * @param {() => string} uuid
 * @returns {Args}
 */
export function completeArguments({ args: placements = {}, days = [], idempotency }, { args, previousUrl }, uuid) {
  const toDay = (/** @type {unknown} */ value) => (value instanceof Date && !isInvalidDate(value) ? value.toISOString().split("T")[0] : value);
  const entries = Object.entries(args);
  for (const [key, value] of entries.filter(([name]) => days.includes(name))) {
    entries.push([key, Array.isArray(value) ? value.map(toDay) : toDay(value)]);
  }
  for (const [key, { constant }] of Object.entries(placements)) {
    if (constant !== undefined) entries.push([key, own(args, key) ?? constant]);
  }
  // Each page is a request of its own, so only the first has the caller's idempotency key.
  if (idempotency) entries.push([idempotency, (!previousUrl && own(args, idempotency)) || uuid()]);
  return Object.fromEntries(entries);
}
