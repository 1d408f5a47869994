// Bytes to values: the step that the core leaves to a TextDecoder.
/** @import { Route } from "../model.js" */
import { codecOf, decodeText } from "../core/reply.js";

/** @type {TextDecoder | undefined} */
let utf8;

/** @type {(bytes: Uint8Array | undefined, contentType: string) => string} */
export const readText = (bytes, contentType) => {
  const charset = /^text\/.*charset="?((iso|windows|utf-16|shift|euc|gb)[\w-]*)/i.exec(contentType);
  return (charset ? new TextDecoder(charset[1]) : (utf8 ??= new TextDecoder())).decode(bytes);
};

/** @type {(route: Route, status: number, contentType: string, bytes: Uint8Array | undefined) => unknown} */
export const decodeBytes = (route, status, contentType, bytes) => {
  const codec = codecOf(route, status, contentType);
  return codec === "bytes" ? bytes : decodeText(route, status, contentType, readText(bytes, contentType), codec);
};
