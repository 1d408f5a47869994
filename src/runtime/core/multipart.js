// Multipart bodies.
/** @import { Body, Encoding, Part } from "../model.js" */
import { givenEntries, percentEncode, toPairs, toText } from "./styles.js";
import { isBytes, isObject, own, plain } from "./values.js";

/** @type {(text: string) => string} */
const quoted = (text) => `"${text.replace(/["\r\n]/g, percentEncode)}"`;

/** @type {(body: Body, value: object, boundary: string) => [contentType: string, content: Part[]]} */
export const encodeMultipart = (body, value, boundary) => {
  /** @type {Part[]} */
  const parts = [];
  /** @type {(name: string, item: any, encoding: Encoding) => void} */
  const addPart = (name, item, encoding) => {
    const isFile = isBytes(item) || encoding.file;
    // A document may give a range, such as `image/*`.
    const declared = /^[ -)+-~]+$/.test(encoding.type ?? "") && encoding.type;
    const type = isFile
      ? item.type || declared || "application/octet-stream"
      : declared || (isObject(plain(item)) && "application/json");
    const fileName = isFile ? `; filename=${quoted(item.name || name)}` : "";
    const head = `Content-Disposition: form-data; name=${quoted(name)}${fileName}${type ? `\r\nContent-Type: ${type}` : ""}`;
    parts.push(`--${boundary}\r\n${head}\r\n\r\n`, isFile ? item : toText(item), "\r\n");
  };
  for (const [name, each] of givenEntries(value)) {
    const encoding = own(body.fields, name) ?? {};
    const items = [each].flat().filter((item) => item != null);
    if ((encoding.style || encoding.explode === false) && !items.some(isBytes)) {
      for (const [key, text] of toPairs(name, each, encoding, String)) addPart(key, text, {});
    } else {
      for (const item of items) addPart(name, item, encoding);
    }
  }
  return [`${body.type.replace(/;\s*boundary=[^;]*/i, "")}; boundary=${boundary}`, [...parts, `--${boundary}--\r\n`]];
};
