// From a reply's body to a value.
/** @import { Head, ReplyBody, Route } from "../model.js" */
import { isJsonType } from "../values.js";

/** @param {number} status */
export function isSuccess(status) {
  return status >= 200 && status < 300;
}

/** @param {Head} reply */
export function contentTypeOf(reply) {
  return reply.headers.get("content-type") ?? "";
}

/**
 * Whether the document describes a successful reply as JSON and nothing else.
 * @param {Route} route
 */
export function promisesJson({ reply, accept }) {
  return reply ? reply === "json" : Boolean(accept?.split(",").every(isJsonType));
}

/**
 * Whether a type that is not JSON is that of a stream of events or of JSON Lines.
 * @param {string} contentType
 */
export function isStreamType(contentType) {
  return /event-stream|json/i.test(contentType) && !isJsonType(contentType);
}

/** @param {string} contentType */
export function isTextType(contentType) {
  const isText = /^text\/|^$|[/+](xml|x-yaml|yaml)\b|urlencoded|charset=/i.test(contentType);
  return isText && !/^(image|audio|video)\/|zip|pdf|octet/i.test(contentType);
}

/**
 * A body as text, in the charset that the reply names. JSON and event streams are UTF-8 whatever their label says, and so
 * is what calls itself ASCII.
 * @param {string} contentType
 * @param {ReplyBody} body
 */
export function textOf(contentType, body) {
  const label = /;\s*charset\s*=\s*"?([\w.:-]+)/i.exec(contentType)?.[1];
  return body.text(!label || /json|event-stream|ascii/i.test(contentType) ? "utf-8" : label);
}

/**
 * The value of a successful reply. Throws if it is not what its label says, or cannot be what the result's type promises.
 * @param {Route} route
 * @param {Head} reply
 * @param {ReplyBody} body
 * @returns {unknown}
 */
export function decodeBody(route, reply, body) {
  if (reply.status === 204 || reply.status === 205 || route.method === "HEAD") return undefined;
  return (route.parts.decodeAny ?? decodeJson)(route, reply, body);
}

/**
 * Reads a reply that should be JSON, whatever its label says, since servers often mislabel it.
 * @param {Route} route
 * @param {Head} reply
 * @param {ReplyBody} body
 * @param {(route: Route, reply: Head, text: string) => unknown} [readText] What to do with other text.
 */
export function decodeJson(route, reply, body, readText = refuseText) {
  const contentType = contentTypeOf(reply);
  const isStreamed = !route.reply && isStreamType(contentType);
  try {
    if (!isStreamed) return body.json();
  } catch (error) {
    // The parser's message goes no further, since it quotes the reply and that may hold a credential.
    if (!(error instanceof SyntaxError)) throw error;
  }
  const text = textOf(contentType, body);
  if (!text.trim()) return undefined;
  if (isJsonType(contentType)) throw unreadable(route, reply, "a reply that is not valid JSON");
  // The body is not the JSON that was promised, so its label may be right after all.
  return isStreamed || isTextType(contentType) ? readText(route, reply, text) : body.bytes();
}

/**
 * Text would pass for a result that it is not. The usual cause is a login page, or a base URL that leads to a web site.
 * @param {Route} route
 * @param {Head} reply
 * @param {string} text
 * @returns {never}
 */
export function refuseText(route, reply, text) {
  throw unreadable(route, reply, isWebPage(text) ? "a page of HTML: check the base URL and the credentials" : "a reply that is not JSON");
}

/** @param {string} text */
export function isWebPage(text) {
  return /^\s*(<!--[^]*?-->\s*)?<(!doctype html|html|head|body)\b/i.test(text.slice(0, 2000));
}

/**
 * @param {Route} route
 * @param {Head} reply
 * @param {string} what
 */
export function unreadable(route, reply, what) {
  return new Error(`${route.call} answered ${reply.status} with ${what}`);
}
