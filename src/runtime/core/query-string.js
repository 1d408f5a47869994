/** @import { Encoding } from "../model.js" */
import { encodeForm } from "./form.js";
import { percentEncode, toText } from "./styles.js";
import { isObject } from "./values.js";

/**
 * An argument that is the whole query string.
 * @type {(value: unknown, encoding: Encoding) => string}
 */
export const encodeQueryString = (value, { type }) =>
  isObject(value) && (!type || type.includes("urlencoded")) ? encodeForm(value) : percentEncode(toText(value, type));
