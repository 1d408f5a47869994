// The isolate's link to Rust. Scripts cannot reach it, and the host validates every message in any case.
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
 * Copies bytes that came from Rust, since only the copy counts against the script's memory limit.
 * @type {(bytes: Uint8Array) => Uint8Array}
 */
export const counted = (bytes) => bytes.slice();
