// How a parameter is written, in each of OpenAPI's styles.
/** @import { Encoding, Escape, Pair } from "../model.js" */
import { stringifyJson } from "../json.js";
import { givenEntries, isJsonType, isObject, jsonValue } from "../values.js";
import { percentEncode, toText } from "./plain.js";

/** @type {Record<string, string>} */
const DELIMITERS = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" };

/**
 * Leaves reserved characters and escapes as they are, except those that would end the value.
 * @param {string} text
 */
function encodeKeepingReserved(text) {
  return text.replace(/%(?![\da-f]{2})|[^\w%.~:/?@!$'()*,;=-]/giu, percentEncode);
}

/**
 * @param {Encoding} encoding
 * @returns {Escape}
 */
export function urlEscape(encoding) {
  return encoding.allowReserved ? encodeKeepingReserved : percentEncode;
}

/**
 * The escaped names and values that a parameter becomes.
 * @param {string} name
 * @param {unknown} given
 * @param {Encoding} encoding
 * @param {Escape} [escape]
 * @returns {Pair[]}
 */
export function toPairs(name, given, encoding, escape = urlEscape(encoding)) {
  const { style = "form", explode = style === "form" || style === "cookie", type } = encoding;
  const value = jsonValue(given);
  if (type || !isObject(value)) return [[escape(name), escape(toTypedText(value, type))]];
  if (style === "deepObject") return deepPairs(name, value, escape);
  if (explode) return explodedPairs(name, value, escape);

  const texts = listedTexts(value);
  const delimiter = style in DELIMITERS ? escape(DELIMITERS[style]) : ",";
  return texts.length > 0 ? [[escape(name), texts.map(escape).join(delimiter)]] : [];
}

/**
 * @param {unknown} value
 * @param {string} [mediaType]
 */
export function toTypedText(value, mediaType = "") {
  return isJsonType(mediaType) ? stringifyJson(value) : toText(value);
}

/**
 * One escaped name and value for each item of an array, or for each field of an object.
 * @param {string} name
 * @param {unknown} given
 * @param {Escape} escape
 * @returns {Pair[]}
 */
function explodedPairs(name, given, escape) {
  const value = jsonValue(given);
  if (!isObject(value)) return [[escape(name), escape(toText(value))]];
  const isList = Array.isArray(value);
  return givenEntries(value).flatMap(([key, each]) => {
    if (!isList && Array.isArray(each)) return explodedPairs(key, each, escape);
    return [[escape(isList ? name : key), escape(toText(each))]];
  });
}

/**
 * The texts that a value which is not exploded lists: an array's items, or an object's keys and values by turns.
 * @param {unknown} given
 */
function listedTexts(given) {
  const value = jsonValue(given);
  if (!isObject(value)) return [toText(value)];
  return givenEntries(value).flatMap(([key, each]) => (Array.isArray(value) ? [toText(each)] : [key, toText(each)]));
}

/**
 * @param {Pair[]} pairs
 * @param {string} [separator]
 */
export function joinPairs(pairs, separator = "&") {
  return pairs.map(([name, value]) => `${name}=${value}`).join(separator);
}

/**
 * `name[key][0]=value` for each leaf of `value`.
 * @param {string} name
 * @param {unknown} value
 * @param {Escape} escape
 * @returns {Pair[]}
 */
function deepPairs(name, value, escape) {
  if (!isObject(value)) return [[escape(name), escape(String(value))]];
  return givenEntries(value).flatMap(([key, each]) => deepPairs(`${name}[${key}]`, jsonValue(each), escape));
}

/**
 * A parameter as the one text that stands for it in a path or a header.
 * @param {string} name
 * @param {unknown} value
 * @param {Encoding} encoding
 * @param {Escape} [escape]
 */
export function toSegment(name, value, encoding, escape = urlEscape(encoding)) {
  const { style, explode = false, type } = encoding;
  const pairs = toPairs(name, value, { ...encoding, explode }, escape);
  if (style === "matrix") return pairs.map(([key, text]) => (text ? `;${key}=${text}` : `;${key}`)).join("");

  const [lead, separator] = style === "label" ? [".", "."] : ["", ","];
  const keepsKeys = explode && !type && isObject(jsonValue(value)) && !Array.isArray(value);
  return lead + (keepsKeys ? joinPairs(pairs, separator) : pairs.map(([, text]) => text).join(separator));
}
