// A request's body, in each of its codecs.
/** @import { Body, Part } from "../model.js" */
import { encodeForm } from "./form.js";
import { stringifyJson } from "./json.js";
import { encodeMultipart } from "./multipart.js";
import { toText } from "./styles.js";
import { isBytes, isObject } from "./values.js";

/** @type {(body: Body, value: unknown, boundary: string) => [contentType: string, content: Part | Part[]]} */
export const encodeBody = (body, value, boundary) => {
  const { type, as } = body;
  if (isBytes(value)) return [type, value];
  if (as === "json") return [type, stringifyJson(value)];
  if (!isObject(value) || as === "text") return [type, toText(value)];
  if (as === "bytes") throw new TypeError("the body is not bytes");
  return as === "form" ? [type, encodeForm(value, body.fields)] : encodeMultipart(body, value, boundary);
};
