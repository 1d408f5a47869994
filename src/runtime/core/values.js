/** @import { Args, Keys, Part } from "../model.js" */

/**
 * @param {unknown} value
 * @returns {value is Args}
 */
export const isObject = (value) => typeof value === "object" && value !== null;

/**
 * Whether `value` is a typed array, a Blob or a stream.
 * @param {unknown} value
 * @returns {value is Exclude<Part, string>}
 */
export const isBytes = (value) =>
  isObject(value) &&
  (ArrayBuffer.isView(value) || typeof value.arrayBuffer === "function" || Symbol.asyncIterator in value);

/**
 * A record's own value, so that a key such as `constructor` finds nothing inherited.
 * @type {{ <T>(record: Record<string, T> | undefined, key: string): T | undefined; (record: unknown, key: string): unknown }}
 */
export const own = (/** @type {unknown} */ record, /** @type {string} */ key) =>
  isObject(record) && Object.hasOwn(record, key) ? record[key] : undefined;

/**
 * What `keys` lead to inside `value`.
 * @type {(value: unknown, keys: Keys | undefined) => unknown}
 */
export const dig = (value, keys) => keys?.reduce(own, value);

/**
 * A copy of `record` with `value` where `keys` lead.
 * @type {(record: any, keys: Keys, value: unknown) => Args}
 */
export const withValue = (record, [key, ...deeper], value) => ({
  ...record,
  [key]: deeper.length ? withValue(own(record, key), deeper, value) : value,
});

/**
 * What JSON would write for `value`: a date's text, for one.
 * @type {(value: any) => unknown}
 */
export const plain = (value) => (typeof value?.toJSON === "function" ? value.toJSON() : value);

/** @type {(mediaType: string) => boolean} */
export const isJsonType = (mediaType) => /^[^;]*[/+-]json(-[\d.]+)?\s*(;|$)/i.test(mediaType);
