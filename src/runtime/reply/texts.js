// Replies that need not be JSON: text, bytes, or whatever their label says.
/** @import { Head, ReplyBody, Route } from "../model.js" */
import { isJsonType } from "../values.js";
import { contentTypeOf, decodeJson, isStreamType, isTextType, isWebPage, promisesJson, refuseText, textOf, unreadable } from "./decode.js";

/**
 * How a successful reply is read. Where the document says how, that holds, since the result's type came from it.
 * @param {Route} route
 * @param {string} contentType
 * @returns {"json" | "text" | "bytes"}
 */
export function codecOf(route, contentType) {
  if (route.reply) return route.reply;
  if (isStreamType(contentType)) return "text";
  if (isJsonType(contentType) || route.items || promisesJson(route)) return "json";
  return isTextType(contentType) ? "text" : "bytes";
}

/**
 * @param {Route} route
 * @param {Head} reply
 * @param {ReplyBody} body
 * @returns {unknown}
 */
export function decodeAny(route, reply, body) {
  const contentType = contentTypeOf(reply);
  const codec = codecOf(route, contentType);
  if (codec === "json") return decodeJson(route, reply, body, checkText);
  if (codec === "bytes") return body.bytes();
  const text = textOf(contentType, body);
  return text || contentType || route.reply ? checkText(route, reply, text) : undefined;
}

/**
 * Gives `text` back if the result's type has room for it.
 * @param {Route} route
 * @param {Head} reply
 * @param {string} text
 */
function checkText(route, reply, text) {
  const { accept, mayBeText, stream } = route;
  const isPage = isWebPage(text);
  const isWrong = promisesJson(route) ? isPage || !mayBeText : isPage && !accept && !route.reply && !mayBeText;
  if (!isWrong || !text.trim()) return text;
  if (stream && !isPage) throw unreadable(route, reply, "a stream, or other text: read a stream with `for await`");
  return refuseText(route, reply, text);
}
