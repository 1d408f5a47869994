// A request's body, in each of its codecs.
/** @import { Body, Content } from "../model.js" */
import { stringifyJson } from "../json.js";
import { givenEntries, isBytes, isObject, own } from "../values.js";
import { encodeMultipart } from "./multipart.js";
import { joinPairs, toPairs, toText } from "./styles.js";

/**
 * @param {Body} body
 * @param {unknown} value
 * @param {() => string} uuid Makes a multipart boundary.
 * @returns {Content}
 */
export function encodeBody(body, value, uuid) {
  const { type, as: codec } = body;
  if (isBytes(value)) return { type, content: value };
  if (codec === "json") return { type, content: stringifyJson(value) };
  if (codec === "text" || !isObject(value)) return { type, content: toText(value) };
  if (codec === "form") return { type, content: encodeForm(value, body.fields) };
  if (codec === "multipart") return encodeMultipart(body, value, uuid());
  throw new TypeError("the body is not bytes");
}

/**
 * @param {object} value
 * @param {Body["fields"]} [fields]
 */
export function encodeForm(value, fields) {
  return joinPairs(givenEntries(value).flatMap(([name, field]) => toPairs(name, field, own(fields, name) ?? {})));
}
