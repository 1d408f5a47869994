// Multipart bodies.
/** @import { Body, Content, Encoding, Part } from "../model.js" */
import { givenEntries, isBytes, isObject, jsonValue, own } from "../values.js";
import { percentEncode, toPairs, toText } from "./styles.js";

/**
 * @param {Body} body
 * @param {object} value
 * @param {string} boundary
 * @returns {Content}
 */
export function encodeMultipart(body, value, boundary) {
  const parts = givenEntries(value).flatMap(([name, field]) => encodeField(name, field, own(body.fields, name) ?? {}));
  const content = parts.flatMap(([head, data]) => [`--${boundary}\r\n${head}\r\n\r\n`, data, "\r\n"]);
  const type = body.type.replace(/;\s*boundary=[^;]*/i, "");
  return { type: `${type}; boundary=${boundary}`, content: [...content, `--${boundary}--\r\n`] };
}

/**
 * The parts of one field: one for each item of an array, unless the field has a style.
 * @param {string} name
 * @param {unknown} field
 * @param {Encoding} encoding
 */
function encodeField(name, field, encoding) {
  const items = [field].flat().filter((item) => item != null);
  if ((encoding.style || encoding.explode === false) && !items.some(isBytes)) {
    return toPairs(name, field, encoding, String).map(([key, text]) => encodePart(key, text, {}));
  }
  return items.map((item) => encodePart(name, item, encoding));
}

/**
 * @param {string} name
 * @param {any} item
 * @param {Encoding} encoding
 * @returns {[head: string, data: Part]}
 */
function encodePart(name, item, encoding) {
  // A document may give a range, such as `image/*`, or a list. Neither can be sent.
  const declared = /^[ -~]+$/.test(encoding.type ?? "") && !/[*,]/.test(encoding.type ?? "") ? encoding.type : undefined;
  const disposition = `Content-Disposition: form-data; name=${quoted(name)}`;
  if (isBytes(item) || encoding.file) {
    const { name: fileName, type } = /** @type {Partial<File>} */ (item);
    const contentType = type || declared || "application/octet-stream";
    return [`${disposition}; filename=${quoted(fileName || name)}\r\nContent-Type: ${contentType}`, item];
  }
  const contentType = declared ?? (isObject(jsonValue(item)) ? "application/json" : undefined);
  return [contentType ? `${disposition}\r\nContent-Type: ${contentType}` : disposition, toText(item)];
}

/** @param {string} text */
function quoted(text) {
  return `"${text.replace(/["\r\n]/g, percentEncode)}"`;
}
