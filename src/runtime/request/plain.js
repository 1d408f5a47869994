// How a parameter is written by default: `simple` in a path, and exploded `form` in a query.
/** @import { Escape, Pair } from "../model.js" */
import { stringifyJson } from "../json.js";
import { givenEntries, isJsonType, isObject, jsonValue } from "../values.js";

/** @param {string} text */
export function percentEncode(text) {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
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
 * One escaped name and value for each item of an array, or for each field of an object.
 * @param {string} name
 * @param {unknown} given
 * @param {Escape} [escape]
 * @returns {Pair[]}
 */
export function explodedPairs(name, given, escape = percentEncode) {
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
export function listedTexts(given) {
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
