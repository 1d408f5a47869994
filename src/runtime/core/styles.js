// How a parameter is written, in OpenAPI's default styles.
/** @import { Encoding, Escape, Pair } from "../model.js" */
import { stringifyJson } from "./json.js";
import { deepPairs, delimiter, encodeKeepingReserved, styledSegment } from "./other-styles.js";
import { isJsonType, isObject, plain } from "./values.js";

/** @type {Escape} */
export const verbatim = (text) => text;

/**
 * Most values need no escape, and to test for that costs far less than to encode.
 * @type {Escape}
 */
export const percentEncode = (text) =>
  /[^\w.~-]/.test(text)
    ? encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    : text;

/** @type {(encoding: Encoding) => Escape} */
export const urlEscape = (encoding) => (encoding.allowReserved ? encodeKeepingReserved : percentEncode);

/**
 * One value as text. What has no flat form is JSON.
 * @type {(value: unknown, mediaType?: string) => string}
 */
export const toText = (value, mediaType) =>
  isObject(plain(value)) || (mediaType && isJsonType(mediaType)) ? stringifyJson(value) : String(plain(value));

/** @type {(value: object) => [string, unknown][]} */
export const givenEntries = (value) => Object.entries(value).filter(([, each]) => each != null);

/**
 * The escaped names and values that a parameter becomes.
 * @param {string} name
 * @param {unknown} given
 * @param {Encoding} encoding
 * @param {Escape} escape
 * @returns {Pair[]}
 */
export function toPairs(name, given, encoding, escape) {
  const { style, explode = !style || style === "form" || style === "cookie", type } = encoding;
  const value = plain(given);
  if (type || !isObject(value)) return [[escape(name), escape(toText(value, type))]];
  if (style === "deepObject") return deepPairs(name, value, escape);
  const entries = givenEntries(value);
  const isList = Array.isArray(value);
  if (explode) {
    return entries.flatMap(([key, each]) =>
      !isList && Array.isArray(each)
        ? toPairs(key, each, encoding, escape)
        : [[escape(isList ? name : key), escape(toText(each))]],
    );
  }
  const texts = entries.flatMap(([key, each]) => (isList ? [toText(each)] : [key, toText(each)]));
  return texts.length > 0 ? [[escape(name), texts.map(escape).join(style ? delimiter(style, escape) : ",")]] : [];
}

/** @type {(pair: Pair) => string} */
export const joinPair = ([name, value]) => `${name}=${value}`;

/**
 * A parameter as the one text that stands for it in a path or a header.
 * @param {string} name
 * @param {unknown} value
 * @param {Encoding} encoding
 * @param {Escape} escape
 */
export function toSegment(name, value, encoding, escape) {
  const { style, explode = false } = encoding;
  const pairs = toPairs(name, value, { ...encoding, explode }, escape);
  return style || explode ? styledSegment(pairs, value, encoding) : (pairs[0]?.[1] ?? "");
}
