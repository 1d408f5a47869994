// Bytes to values: the step that the core leaves to a TextDecoder.
/** @import { Route } from "../model.js" */
import { codecOf, decodeText } from "../core/reply.js";

/** @type {(contentType: string) => TextDecoder} */
export const textDecoder = (contentType) =>
  new TextDecoder(/^text\/.*charset="?((iso|windows|utf-16|shift|euc|gb)[\w-]*)/i.exec(contentType)?.[1]);

/**
 * Gives the function that reads a body.
 * @type {(route: Route, status: number, contentType: string) => (bytes: Uint8Array | undefined) => unknown}
 */
export const decoder = (route, status, contentType) => {
  const codec = codecOf(route, status, contentType);
  const text = codec !== "bytes" && textDecoder(contentType);
  return (bytes) => (text ? decodeText(route, status, contentType, text.decode(bytes), codec) : bytes);
};
