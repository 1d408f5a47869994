// Small questions about plain values.
/** @import { Args, Keys, Part } from "./model.js" */

/**
 * @param {unknown} value
 * @returns {value is Args}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null;
}

/**
 * Whether `value` is a typed array, a Blob or a stream.
 * @param {unknown} value
 * @returns {value is Exclude<Part, string>}
 */
export function isBytes(value) {
  if (!isObject(value)) return false;
  return ArrayBuffer.isView(value) || typeof value.arrayBuffer === "function" || isStream(value);
}

/**
 * @param {unknown} value
 * @returns {value is AsyncIterable<Uint8Array>}
 */
export function isStream(value) {
  return isObject(value) && Symbol.asyncIterator in value;
}

/** @param {unknown} value */
export function isInvalidDate(value) {
  return value instanceof Date && Number.isNaN(value.getTime());
}

/**
 * A record's own value, so that a key such as `constructor` finds nothing inherited.
 * @type {{ <T>(record: Record<string, T> | undefined, key: string): T | undefined; (record: unknown, key: string): unknown }}
 */
export const own = (/** @type {unknown} */ record, /** @type {string} */ key) =>
  isObject(record) && Object.hasOwn(record, key) ? record[key] : undefined;

/**
 * The value that `keys` lead to inside `value`.
 * @param {unknown} value
 * @param {Keys | undefined} keys
 * @returns {unknown}
 */
export function dig(value, keys) {
  return keys?.reduce(own, value);
}

/**
 * A copy of an object or array, with `value` where `keys` lead. Objects that are missing on the way are made.
 * @param {any} container
 * @param {Keys} keys
 * @param {unknown} value
 * @returns {any}
 */
export function withValue(container, [key, ...deeper], value) {
  const inner = deeper.length > 0 ? withValue(own(container, key), deeper, value) : value;
  return Array.isArray(container) ? Object.assign([...container], { [key]: inner }) : { ...container, [key]: inner };
}

/**
 * The entries of an object or array, without those that are `null` or `undefined`.
 * @param {object} value
 * @returns {[string, unknown][]}
 */
export function givenEntries(value) {
  return Object.entries(value).filter(([, each]) => each != null);
}

/**
 * What JSON would write for `value`, such as the text of a date.
 * @param {any} value
 * @returns {unknown}
 */
export function jsonValue(value) {
  return typeof value?.toJSON === "function" ? value.toJSON() : value;
}

/** @param {string} mediaType */
export function isJsonType(mediaType) {
  return /^[^;]*[/+-]json(-[\d.]+)?\s*(;|$)/i.test(mediaType);
}

/**
 * The UTF-8 bytes of `text`, one character each, which is the form that `btoa` takes.
 * @param {string} text
 */
export function utf8Characters(text) {
  return unescape(encodeURIComponent(text));
}
