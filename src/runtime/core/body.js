// A request's body, in each of its codecs.
/** @import { Body, Encoding, Part } from "../model.js" */
import { stringifyJson } from "./json.js";
import { givenEntries, joinPair, percentEncode, toPairs, toText, urlEscape, verbatim } from "./styles.js";
import { isBytes, isObject, own, plain } from "./values.js";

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

/** @type {(text: string) => string} */
const quoted = (text) => `"${text.replace(/["\r\n]/g, percentEncode)}"`;

/**
 * The headers and content of one part of a multipart body.
 * @param {string} name
 * @param {unknown} value
 * @param {Encoding} encoding
 * @returns {[string, Part]}
 */
function toPart(name, value, encoding) {
  const disposition = `Content-Disposition: form-data; name=${quoted(name)}`;
  // A document may list several types, or a range.
  const declared = encoding.type?.split(",").find((each) => /^[ -)+-~]+$/.test(each))?.trim();
  if (isBytes(value) || encoding.file) {
    const file = /** @type {File} */ (value);
    const type = file.type || declared || "application/octet-stream";
    return [`${disposition}; filename=${quoted(file.name || name)}\r\nContent-Type: ${type}`, file];
  }
  const type = declared ?? (isObject(plain(value)) ? "application/json" : undefined);
  const text = typeof value === "string" ? value : toText(value);
  return [type ? `${disposition}\r\nContent-Type: ${type}` : disposition, text];
}

/**
 * @param {object} value
 * @param {Body["fields"]} fields
 * @param {string} boundary
 */
function encodeMultipart(value, fields, boundary) {
  const parts = givenEntries(value).flatMap(([name, each]) => {
    const encoding = own(fields, name) ?? {};
    const items = [each].flat().filter((item) => item != null);
    const isStyled = (encoding.style || encoding.explode === false) && !items.some(isBytes);
    return isStyled
      ? toPairs(name, each, encoding, verbatim).map(([key, text]) => toPart(key, text, {}))
      : items.map((item) => toPart(name, item, encoding));
  });
  const framed = parts.flatMap(([head, content]) => [`--${boundary}\r\n${head}\r\n\r\n`, content, "\r\n"]);
  return [...framed, `--${boundary}--\r\n`];
}

/**
 * @param {Body} body
 * @param {unknown} value
 * @param {string} boundary
 * @returns {[contentType: string, content: Part | Part[]]}
 */
export function encodeBody({ type, as, fields }, value, boundary) {
  if (isBytes(value)) return [type, value];
  if (as === "json") return [type, stringifyJson(value)];
  if (as === "form" && isObject(value)) return [type, encodeForm(value, fields)];
  if (as === "multipart" && isObject(value)) {
    return [`${type.replace(/;\s*boundary=[^;]*/i, "")}; boundary=${boundary}`, encodeMultipart(value, fields, boundary)];
  }
  if (as === "bytes" && typeof value !== "string") throw new TypeError("the body must be a Uint8Array, Blob or stream");
  return [type, toText(value)];
}
