// How a reply's body is read.
/** @import { Route } from "../model.js" */
import { parseJson } from "./json.js";
import { isJsonType } from "./values.js";

/** @typedef {"empty" | "json" | "text" | "bytes"} ReplyCodec */

/** @type {(status: number) => boolean} */
export const isSuccess = (status) => status >= 200 && status < 300;

/**
 * The document's word holds where it gave one, since the result's type came from it.
 * @type {(route: Route, status: number, contentType: string) => ReplyCodec}
 */
export const codecOf = (route, status, contentType) => {
  if (status === 204 || status === 205 || route.method === "HEAD") return "empty";
  if (!isSuccess(status)) return isJsonType(contentType) || !contentType ? "json" : "text";
  if (route.reply) return route.reply;
  if (isJsonType(contentType)) return "json";
  if (/event-stream|json/i.test(contentType)) return "text";
  const isText = /^text\/|^$|[/+](xml|x-yaml|yaml)\b|urlencoded|charset=/i.test(contentType);
  if (!isText || /^(image|audio|video)\/|zip|pdf|octet/i.test(contentType)) return "bytes";
  // Servers often mislabel the JSON that their document promises.
  return route.accept?.split(",").every(isJsonType) ? "json" : "text";
};

/**
 * The value of a body that is not bytes. Throws if a success says that it is JSON and is not.
 * @type {(route: Route, status: number, contentType: string, text: string, codec?: ReplyCodec) => unknown}
 */
export const decodeText = (route, status, contentType, text, codec = codecOf(route, status, contentType)) => {
  if (codec === "text") return text || contentType || route.reply ? text : undefined;
  if (codec === "empty" || !text) return undefined;
  try {
    return parseJson(text);
  } catch (cause) {
    if (!text.trim()) return undefined;
    if (!isSuccess(status) || !isJsonType(contentType)) return text;
    throw new Error(`${route.call}: the reply is not valid JSON`, { cause });
  }
};
