// How a parameter is written, in each of OpenAPI's styles.
/** @import { Encoding, Escape, Pair } from "../model.js" */
import { stringifyJson } from "../json.js";
import { givenEntries, isJsonType, isObject, jsonValue } from "../values.js";

/** @type {Record<string, string>} */
const DELIMITERS = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" };

/** @param {string} text */
export function percentEncode(text) {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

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
 * One value as text. An object or array has no flat form, so it becomes JSON.
 * @param {unknown} value
 * @param {string} [mediaType]
 */
export function toText(value, mediaType = "") {
  return isObject(jsonValue(value)) || isJsonType(mediaType) ? stringifyJson(value) : String(jsonValue(value));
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
  if (type || !isObject(value)) return [[escape(name), escape(toText(value, type))]];
  if (style === "deepObject") return deepPairs(name, value, escape);

  const entries = givenEntries(value);
  const isList = Array.isArray(value);
  if (explode) {
    return entries.flatMap(([key, each]) => {
      if (!isList && Array.isArray(each)) return toPairs(key, each, encoding, escape);
      return [[escape(isList ? name : key), escape(toText(each))]];
    });
  }
  const texts = entries.flatMap(([key, each]) => (isList ? [toText(each)] : [key, toText(each)]));
  const delimiter = style in DELIMITERS ? escape(DELIMITERS[style]) : ",";
  return texts.length > 0 ? [[escape(name), texts.map(escape).join(delimiter)]] : [];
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
 * @param {Pair[]} pairs
 * @param {string} [separator]
 */
export function joinPairs(pairs, separator = "&") {
  return pairs.map(([name, value]) => `${name}=${value}`).join(separator);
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
