// The random part of the web's `crypto`. The bytes are the operating system's.
import { bytesOf } from "./encoding.js";
import { host } from "./host.js";

/** The standard's limit for one call. */
const MAX_RANDOM_BYTES = 65_536;

export const crypto = {
  /**
   * @template {ArrayBufferView} T
   * @param {T} array
   */
  getRandomValues(array) {
    if (!ArrayBuffer.isView(array) || !/^\[object (Big)?(Int|Uint)/.test(Object.prototype.toString.call(array)))
      throw Object.assign(new Error("getRandomValues takes an array of integers"), { name: "TypeMismatchError" });
    if (array.byteLength > MAX_RANDOM_BYTES)
      throw Object.assign(new Error(`getRandomValues fills ${MAX_RANDOM_BYTES} bytes at most`), { name: "QuotaExceededError" });
    bytesOf(array).set(host.ask("randomize", bytesOf(array)));
    return array;
  },

  /** @returns {string} */
  randomUUID: () => host.ask("uuid"),
};
