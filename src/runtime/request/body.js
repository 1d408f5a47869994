// A request's body, in each of its codecs.
/** @import { Args, Body, Content, Encoding, Parts, Request } from "../model.js" */
import { stringifyJson } from "../json.js";
import { givenEntries, isBytes, isJsonType, isObject, own } from "../values.js";
import { headerValue } from "./headers.js";
import { encodeLines } from "./lines.js";
import { toText } from "./plain.js";
import { joinPairs, toPairs } from "./styles.js";

/**
 * @param {Request} request
 * @param {Body} body
 * @param {Args} fields The arguments that belong to the body. For a whole body there is just one.
 * @param {() => string} uuid Makes a multipart boundary.
 * @param {Parts} parts
 */
export function addBody(request, body, fields, uuid, parts) {
  const { type, content } = encodeBody(body, body.whole ? Object.values(fields)[0] : fields, uuid, parts);
  request.headers["content-type"] = type;
  request.body = content;
}

/**
 * @param {Body} body
 * @param {unknown} value
 * @param {() => string} uuid
 * @param {Parts} parts
 * @returns {Content}
 */
function encodeBody(body, value, uuid, parts) {
  const { as: codec } = body;
  const type = (Array.isArray(value) && body.arrayType) || body.type;
  if (isBytes(value)) return { type: typeOfFile(body, value), content: value };
  if (body.lines && Array.isArray(value)) return { type, content: encodeLines(value, type) };
  if (codec === "json") return { type, content: stringifyJson(value) };
  if (codec === "text" || !isObject(value)) return { type, content: toText(value) };
  if (codec === "form") return { type, content: encodeForm(value, body.fields) };
  if (codec === "multipart" && parts.encodeMultipart) return parts.encodeMultipart(body, value, uuid());
  throw new TypeError("the body is not bytes");
}

/**
 * A file goes as its own media type if the document allows that one.
 * @param {Body} body
 * @param {object} file
 */
function typeOfFile({ type, fileTypes = [] }, file) {
  const { type: given = "" } = /** @type {Partial<Blob>} */ (file);
  const essence = given.split(";")[0].trim().toLowerCase();
  const isAllowed = given && [essence, essence.replace(/\/.*/, "/*"), "*/*"].some((name) => fileTypes.includes(name));
  return isAllowed ? headerValue("the file's type", given) : type;
}

/**
 * @param {object} value
 * @param {Body["fields"]} [fields]
 */
export function encodeForm(value, fields) {
  return joinPairs(givenEntries(value).flatMap(([name, field]) => formPairs(name, field, own(fields, name) ?? {})));
}

/**
 * A field's media type is that of each item of an array. Only JSON can hold a whole array, which it does unless exploded.
 * @param {string} name
 * @param {unknown} field
 * @param {Encoding} encoding
 */
function formPairs(name, field, encoding) {
  const isItemized = encoding.type && Array.isArray(field) && (encoding.explode || !isJsonType(encoding.type));
  const values = isItemized ? field.filter((item) => item != null) : [field];
  return values.flatMap((value) => toPairs(name, value, encoding));
}
