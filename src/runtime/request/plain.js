// How a plain value is written in a URL.
import { stringifyJson } from "../json.js";
import { isObject, jsonValue } from "../values.js";

/** @param {string} text */
export function percentEncode(text) {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/**
 * One value as text. An object or array has no flat form, so it becomes JSON.
 * @param {unknown} value
 */
export function toText(value) {
  return isObject(jsonValue(value)) ? stringifyJson(value) : String(jsonValue(value));
}

/**
 * The escaped text of a value, or of each item of an array.
 * @param {unknown} value
 */
export function escapedItems(value) {
  return [value].flat().filter((item) => item != null).map((item) => percentEncode(toText(item)));
}
