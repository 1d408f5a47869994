// How a parameter is written, in OpenAPI's default styles.
/** @import { Encoding, Escape, Pair } from "../model.js" */
import { deepPairs } from "./deep-style.js";
import { stringifyJson } from "./json.js";
import { delimiter, styledSegment } from "./rare-styles.js";
import { encodeKeepingReserved } from "./reserved.js";
import { isJsonType, isObject, plain } from "./values.js";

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
 * @type {(name: string, value: unknown, encoding: Encoding, escape?: Escape) => Pair[]}
 */
export const toPairs = (name, value, encoding, escape = urlEscape(encoding)) => {
  const { style, explode = !style || style === "cookie", type } = encoding;
  value = plain(value);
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
  return texts.length ? [[escape(name), texts.map(escape).join(style ? delimiter(style, escape) : ",")]] : [];
};

/** @type {(pairs: Pair[], separator?: string) => string} */
export const joinPairs = (pairs, separator = "&") => pairs.map((pair) => `${pair[0]}=${pair[1]}`).join(separator);

/**
 * A parameter as the one text that stands for it in a path or a header.
 * @type {(name: string, value: unknown, encoding: Encoding, escape?: Escape) => string}
 */
export const toSegment = (name, value, encoding, escape = urlEscape(encoding)) => {
  const { style, explode = false, type } = encoding;
  if (!style && !type && !isObject(value)) return escape(String(value));
  const pairs = toPairs(name, value, { ...encoding, explode }, escape);
  return style || explode ? styledSegment(pairs, value, encoding) : (pairs[0]?.[1] ?? "");
};
