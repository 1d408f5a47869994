// URL-encoded forms: as a body, or as a whole query string.
/** @import { Body, Encoding } from "../model.js" */
import { givenEntries, joinPair, percentEncode, toPairs, toText, urlEscape } from "./styles.js";
import { isObject, own } from "./values.js";

/**
 * @param {object} value
 * @param {Body["fields"]} [fields]
 */
export function encodeForm(value, fields) {
  const pairs = givenEntries(value).flatMap(([name, each]) => {
    const encoding = own(fields, name) ?? {};
    return toPairs(name, each, encoding, urlEscape(encoding));
  });
  return pairs.map(joinPair).join("&");
}

/**
 * @param {unknown} value
 * @param {Encoding} encoding
 */
export function encodeQueryString(value, { type }) {
  const isForm = isObject(value) && (type?.includes("urlencoded") ?? true);
  return isForm ? encodeForm(value) : percentEncode(toText(value, type));
}
