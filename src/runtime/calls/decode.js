// Bytes to values: the step that the core leaves to a TextDecoder.
/** @import { Answer, Route } from "../model.js" */
import { eventFormat, eventParser } from "../core/events.js";
import { codecOf, decodeText } from "../core/reply.js";

/** @type {TextDecoder | undefined} */
let utf8;

/**
 * @param {Uint8Array} bytes
 * @param {string} contentType
 */
export function readText(bytes, contentType) {
  const charset = /^text\/.*charset="?((?:iso|windows|utf-16|shift|euc|gb)[\w-]*)/i.exec(contentType)?.[1];
  return (charset ? new TextDecoder(charset) : (utf8 ??= new TextDecoder())).decode(bytes);
}

/**
 * @param {Route} route
 * @param {number} status
 * @param {string} contentType
 * @param {Uint8Array} bytes
 */
export function decodeBytes(route, status, contentType, bytes) {
  if (codecOf(route, status, contentType) === "bytes") return bytes;
  try {
    return decodeText(route, status, contentType, readText(bytes, contentType));
  } catch (cause) {
    throw new Error(`${route.call}: the reply is not valid ${contentType}`, { cause });
  }
}

/**
 * @param {Route} route
 * @param {Answer} answer
 */
export async function* readEvents(route, answer) {
  const contentType = answer.headers.get("content-type") ?? "";
  const format = eventFormat(route, contentType);
  const parse = format && eventParser(route, format);
  const decoder = new TextDecoder();
  for await (const chunk of answer.chunks()) {
    if (!parse) throw new Error(`${route.call} answered with ${contentType}: ask it for a stream, or await the call`);
    yield* parse(decoder.decode(chunk, { stream: true }));
  }
  if (parse) yield* parse(decoder.decode(), true);
}
