// The way out of the isolate. A script cannot reach it, and would gain nothing if it did: the host trusts no message.
/** @import { Natives } from "./model.js" */

/** Filled in before any script runs. */
export const host = /** @type {Natives} */ ({});

/**
 * @param {object} message
 * @param {string} [payload]
 */
export function tellHost(message, payload = "") {
  host.ask("send", JSON.stringify(message), payload);
}

/**
 * Bytes from the worker count against the script's memory only once they are copied.
 * @type {(bytes: Uint8Array) => Uint8Array}
 */
export const counted = (bytes) => bytes.slice();
