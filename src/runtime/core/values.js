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
 * @type {<T>(record: Record<string, T> | undefined, key: string) => T | undefined}
 */
export const own = (record, key) => (record && Object.hasOwn(record, key) ? record[key] : undefined);

/**
 * What `keys` lead to inside `value`.
 * @type {(value: unknown, keys: Keys | undefined) => unknown}
 */
export const dig = (value, keys) => keys?.reduce((at, key) => (isObject(at) ? own(at, key) : undefined), value);

/**
 * A copy of `record` with `value` where `keys` lead.
 * @param {unknown} record
 * @param {Keys} keys
 * @param {unknown} value
 * @returns {Args}
 */
export function withValue(record, [key, ...deeper], value) {
  const inner = deeper.length > 0 ? withValue(dig(record, [key]), deeper, value) : value;
  return { .../** @type {Args | undefined} */ (record), [key]: inner };
}

/**
 * What JSON would write for `value`: a date's text, for one.
 * @type {(value: unknown) => unknown}
 */
export const plain = (value) => (isObject(value) && typeof value.toJSON === "function" ? value.toJSON() : value);

/** @type {(mediaType: string) => boolean} */
export const isJsonType = (mediaType) => /^[^;]*[/+-]json(-[\d.]+)?\s*(;|$)/i.test(mediaType);
