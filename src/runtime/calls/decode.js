// Bytes to values: the step that the core leaves to a TextDecoder.
/** @import { Route } from "../model.js" */
import { codecOf, decodeText } from "../core/reply.js";

/** @type {TextDecoder | undefined} */
let utf8;

/**
 * @param {Uint8Array | undefined} bytes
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
 * @param {Uint8Array | undefined} bytes
 */
export function decodeBytes(route, status, contentType, bytes) {
  const codec = codecOf(route, status, contentType);
  return codec === "bytes" ? bytes : decodeText(route, status, contentType, readText(bytes, contentType), codec);
}
