// OpenAPI's parameter styles.
/** @import { Encoding, Pair } from "../model.js" */
import { stringifyJson } from "./json.js";
import { isJsonType, isObject, plain } from "./values.js";

/** @typedef {(text: string) => string} Escape */

/** @type {Escape} */
export const verbatim = (text) => text;

/** @type {Escape} */
export const percentEncode = (text) =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/**
 * Leaves reserved characters and escapes as they are, but for those that would end the value.
 * @type {Escape}
 */
const encodeKeepingReserved = (text) => text.replace(/%(?![\da-f]{2})|[^\w%.~:/?@!$'()*,;=-]/giu, percentEncode);

/** @type {(encoding: Encoding) => Escape} */
export const urlEscape = (encoding) => (encoding.allowReserved ? encodeKeepingReserved : percentEncode);

/**
 * One value as text. What has no flat form is JSON.
 * @type {(value: unknown, mediaType?: string) => string}
 */
export const toText = (value, mediaType = "") =>
  isObject(plain(value)) || isJsonType(mediaType) ? stringifyJson(value) : String(plain(value));

/** @type {(value: object) => [string, unknown][]} */
export const givenEntries = (value) => Object.entries(value).filter(([, each]) => each != null);

/** @type {Record<string, string | undefined>} */
const DELIMITERS = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" };

/**
 * `name[key][0]=value` for each leaf of `value`.
 * @type {(name: string, value: unknown, escape: Escape) => Pair[]}
 */
const deepPairs = (name, value, escape) =>
  isObject(value)
    ? givenEntries(value).flatMap(([key, each]) => deepPairs(`${name}[${key}]`, plain(each), escape))
    : [[escape(name), escape(String(value))]];

/**
 * The escaped names and values that a parameter becomes.
 * @param {string} name
 * @param {unknown} given
 * @param {Encoding} encoding
 * @param {Escape} escape
 * @returns {Pair[]}
 */
export function toPairs(name, given, encoding, escape) {
  const { style = "form", explode = style === "form" || style === "cookie", type } = encoding;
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
  const delimiter = DELIMITERS[style];
  return texts.length > 0 ? [[escape(name), texts.map(escape).join(delimiter ? escape(delimiter) : ",")]] : [];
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
  const { style = "simple", explode = false } = encoding;
  const pairs = toPairs(name, value, { ...encoding, style, explode }, escape);
  if (style === "matrix") return pairs.map((pair) => `;${pair[1] ? joinPair(pair) : pair[0]}`).join("");
  const isKeyed = explode && !encoding.type && isObject(plain(value)) && !Array.isArray(value);
  const texts = pairs.map((pair) => (isKeyed ? joinPair(pair) : pair[1]));
  return style === "label" ? `.${texts.join(".")}` : texts.join(",");
}
