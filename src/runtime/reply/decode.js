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
 * How a body is read. Where the document says how, that holds, since the result's type came from it.
 * @param {Route} route
 * @param {number} status
 * @param {string} contentType
 * @returns {"empty" | "json" | "text" | "bytes"}
 */
export function codecOf(route, status, contentType) {
  if (status === 204 || status === 205 || route.method === "HEAD") return "empty";
  if (!isSuccess(status)) return isJsonType(contentType) || !contentType ? "json" : "text";
  if (route.reply) return route.reply;
  if (isJsonType(contentType)) return "json";
  if (/event-stream|json/i.test(contentType)) return "text";
  // Servers often mislabel the JSON that their document promises.
  if (route.items || promisesJson(route)) return "json";
  return isTextType(contentType) ? "text" : "bytes";
}

/**
 * Whether the document describes a successful reply as JSON and nothing else.
 * @param {Route} route
 */
export function promisesJson({ reply, accept }) {
  return reply ? reply === "json" : Boolean(accept?.split(",").every(isJsonType));
}

/** @param {string} contentType */
function isTextType(contentType) {
  const isText = /^text\/|^$|[/+](xml|x-yaml|yaml)\b|urlencoded|charset=/i.test(contentType);
  return isText && !/^(image|audio|video)\/|zip|pdf|octet/i.test(contentType);
}

/**
 * The charset of a reply that is text. JSON and event streams are UTF-8 whatever their label says, and so is what calls
 * itself ASCII.
 * @param {string} contentType
 */
function charsetOf(contentType) {
  const label = /;\s*charset\s*=\s*"?([\w.:-]+)/i.exec(contentType)?.[1];
  return !label || /json|event-stream|ascii/i.test(contentType) ? "utf-8" : label;
}

/**
 * The value of a reply. Throws if a success is not what its label says, or cannot be what the result's type promises.
 * @param {Route} route
 * @param {Head} reply
 * @param {ReplyBody} body
 * @returns {unknown}
 */
export function decodeBody(route, reply, body) {
  const contentType = contentTypeOf(reply);
  const codec = codecOf(route, reply.status, contentType);
  if (codec === "empty") return undefined;
  if (codec === "bytes") return body.bytes();
  if (codec === "text") {
    const text = body.text(charsetOf(contentType));
    if (isSuccess(reply.status)) checkNotJson(route, reply, text);
    return text || contentType || route.reply ? text : undefined;
  }
  try {
    return body.json();
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    const text = body.text(charsetOf(contentType));
    if (!text.trim()) return undefined;
    if (!isSuccess(reply.status)) return text;
    if (!isJsonType(contentType)) {
      // The body is not the JSON that was promised, so its label may be right after all.
      if (!isTextType(contentType)) return body.bytes();
      checkNotJson(route, reply, text);
      return text;
    }
    // The parser's message is left out, since it quotes the reply and that may hold a credential.
    // oxlint-disable-next-line preserve-caught-error
    throw new Error(`${route.call} answered ${reply.status} with a reply that is not valid JSON`);
  }
}

/**
 * Throws if a success that is not JSON would pass for a result that it is not. The usual cause is a login page, or a
 * base URL that leads to a web site.
 * @param {Route} route
 * @param {Head} reply
 * @param {string} text
 */
function checkNotJson(route, reply, text) {
  const isPage = /^\s*(<!--[^]*?-->\s*)?<(!doctype html|html|head|body)\b/i.test(text.slice(0, 2000));
  const isWrong = promisesJson(route) ? isPage || !route.mayBeText : isPage && !route.accept && !route.reply && !route.mayBeText;
  if (!isWrong || !text.trim()) return;
  const start = `${route.call} answered ${reply.status} with`;
  if (isPage) throw new Error(`${start} a page of HTML: check the base URL and the credentials`);
  throw new Error(`${start} ${route.stream ? "a stream, or other text: read a stream with `for await`" : "a reply that is not JSON"}`);
}
