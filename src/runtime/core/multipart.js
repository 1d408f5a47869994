// Multipart bodies.
/** @import { Body, Encoding, Part } from "../model.js" */
import { givenEntries, percentEncode, toPairs, toText, verbatim } from "./styles.js";
import { isBytes, isObject, own, plain } from "./values.js";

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
 * @param {Body} body
 * @param {object} value
 * @param {string} boundary
 * @returns {[contentType: string, content: Part[]]}
 */
export function encodeMultipart({ type, fields }, value, boundary) {
  const parts = givenEntries(value).flatMap(([name, each]) => {
    const encoding = own(fields, name) ?? {};
    const items = [each].flat().filter((item) => item != null);
    const isStyled = (encoding.style || encoding.explode === false) && !items.some(isBytes);
    return isStyled
      ? toPairs(name, each, encoding, verbatim).map(([key, text]) => toPart(key, text, {}))
      : items.map((item) => toPart(name, item, encoding));
  });
  const framed = parts.flatMap(([head, content]) => [`--${boundary}\r\n${head}\r\n\r\n`, content, "\r\n"]);
  return [`${type.replace(/;\s*boundary=[^;]*/i, "")}; boundary=${boundary}`, [...framed, `--${boundary}--\r\n`]];
}
