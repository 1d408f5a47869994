// Bytes to values: the step that the core leaves to a TextDecoder.
/** @import { Route } from "../model.js" */
import { codecOf, decodeText } from "../core/reply.js";

/**
 * For the charset that a text states, and otherwise UTF-8.
 * @type {(contentType: string) => TextDecoder}
 */
export const textDecoder = (contentType) => {
  try {
    // What calls itself ASCII is seldom anything but UTF-8.
    return new TextDecoder(/^text\/.*charset="?(?!us)([\w-]+)/i.exec(contentType)?.[1]);
  } catch {
    return new TextDecoder();
  }
};

/**
 * Gives the function that reads a body.
 * @type {(route: Route, status: number, contentType: string) => (bytes: Uint8Array | undefined) => unknown}
 */
export const decoder = (route, status, contentType) => {
  const codec = codecOf(route, status, contentType);
  const text = textDecoder(contentType);
  return (bytes) => (codec === "bytes" ? bytes : decodeText(route, status, contentType, text.decode(bytes), codec));
};
