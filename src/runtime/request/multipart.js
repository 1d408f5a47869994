// Multipart bodies.
/** @import { Body, Content, Encoding, Part } from "../model.js" */
import { givenEntries, isBytes, isObject, jsonValue, own } from "../values.js";
import { headerValue } from "./headers.js";
import { percentEncode, toText } from "./plain.js";
import { toPairs } from "./styles.js";

/**
 * @param {Body} body
 * @param {object} value
 * @param {string} boundary
 * @returns {Content}
 */
export function encodeMultipart(body, value, boundary) {
  const { fields } = body;
  const parts = Array.isArray(value)
    ? value.map((item, at) => encodePart(undefined, item, own(fields, String(at)) ?? own(fields, "*") ?? {}))
    : givenEntries(value).flatMap(([name, field]) => encodeField(name, field, own(fields, name) ?? {}));
  const content = parts.flatMap(([head, data]) => [[`--${boundary}`, ...head, "\r\n"].join("\r\n"), data, "\r\n"]);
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
 * @param {string | undefined} name The parts of a body that is an array have none.
 * @param {any} item
 * @param {Encoding} encoding
 * @returns {[head: string[], data: Part]}
 */
function encodePart(name, item, encoding) {
  // A document may give a range, such as `image/*`, or a list. Neither can be sent.
  const declared = /^[ -~]+$/.test(encoding.type ?? "") && !/[*,]/.test(encoding.type ?? "") ? encoding.type : undefined;
  const disposition = `Content-Disposition: ${name === undefined ? "attachment" : `form-data; name=${quoted(name)}`}`;
  if (isBytes(item) || encoding.file) {
    const { name: fileName, type } = /** @type {Partial<File>} */ (item);
    const contentType = headerValue("the file's type", type || declared || "application/octet-stream");
    const sentName = fileName || name;
    const named = sentName === undefined ? [] : [`${disposition}; filename=${quoted(sentName)}`];
    return [[...named, `Content-Type: ${contentType}`], item];
  }
  const contentType = declared ?? (isObject(jsonValue(item)) ? "application/json" : undefined);
  const named = name === undefined ? [] : [disposition];
  return [contentType ? [...named, `Content-Type: ${contentType}`] : named, toText(item)];
}

/** @param {string} text */
function quoted(text) {
  return `"${text.replace(/["\r\n]/g, percentEncode)}"`;
}
