// What is done to a call's arguments before they are encoded.
/** @import { Args, Route } from "../model.js" */
import { own } from "../values.js";

/**
 * The arguments to encode: with constants and an idempotency key filled in, and each `Date` in its argument's format.
 * @param {Route} route
 * @param {Args} given
 * @param {() => string} uuid
 * @returns {Args}
 */
export function completeArguments({ call, args: placements = {}, days = [], idempotency }, given, uuid) {
  /** @type {(key: string, value: unknown) => unknown} */
  const writeDate = (key, value) => {
    if (!(value instanceof Date)) return value;
    // JSON would write it as `null`, which drops a filter or clears a field.
    if (Number.isNaN(value.getTime())) throw new TypeError(`${call} takes no invalid date for ${key}`);
    return days.includes(key) ? value.toISOString().split("T")[0] : value;
  };
  const entries = Object.entries(given).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.map((item) => writeDate(key, item)) : writeDate(key, value),
  ]);
  for (const [key, { constant }] of Object.entries(placements)) {
    if (constant !== undefined) entries.push([key, own(given, key) ?? constant]);
  }
  if (idempotency) entries.push([idempotency, own(given, idempotency) || uuid()]);
  return Object.fromEntries(entries);
}
