// The isolate's link to Rust. Only our own modules can reach it.

/**
 * Filled in before any other code runs. `ask` names a job for Rust, and throws a TypeError if that fails.
 * @type {{ ask(job: string, ...args: (string | Uint8Array | undefined)[]): any }}
 */
export const host = /** @type {any} */ ({});

/**
 * Copies bytes that came from Rust, since only the copy counts against a script's memory limit.
 * @type {(bytes: Uint8Array) => Uint8Array}
 */
export const counted = (bytes) => bytes.slice();
