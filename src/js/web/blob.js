// The web's `Blob` and `File`, held in memory.
import { TextDecoder, TextEncoder, bytesOf } from "./encoding.js";

/** @typedef {Iterable<Blob | ArrayBufferView | ArrayBuffer | string>} Parts */

/**
 * Gives a blob's bytes at once, which its own methods cannot.
 * @type {(blob: Blob) => Uint8Array}
 */
export let contentOf;

export class Blob {
  /** @type {Uint8Array} */
  #bytes;
  #type;

  static {
    contentOf = (blob) => blob.#bytes;
  }

  /**
   * @param {Parts} [parts]
   * @param {{ type?: string }} [options]
   */
  constructor(parts = [], { type = "" } = {}) {
    if (typeof parts !== "object" || ArrayBuffer.isView(parts)) throw new TypeError("The parts must be in an array");
    const pieces = Array.from(parts, (part) => {
      if (part instanceof Blob) return part.#bytes;
      return ArrayBuffer.isView(part) || part instanceof ArrayBuffer ? bytesOf(part) : new TextEncoder().encode(String(part));
    });
    this.#bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
      this.#bytes.set(piece, at);
      at += piece.length;
    }
    this.#type = /^[ -~]*$/.test(type) ? String(type).toLowerCase() : "";
  }

  get size() {
    return this.#bytes.length;
  }

  get type() {
    return this.#type;
  }

  /**
   * @param {number} [start]
   * @param {number} [end]
   * @param {string} [type]
   */
  slice(start, end, type) {
    return new Blob([this.#bytes.subarray(start, end)], { type });
  }

  async bytes() {
    return this.#bytes.slice();
  }

  async arrayBuffer() {
    return this.#bytes.slice().buffer;
  }

  async text() {
    return new TextDecoder().decode(this.#bytes);
  }
}

export class File extends Blob {
  /**
   * @param {Parts} parts
   * @param {string} name
   * @param {{ type?: string, lastModified?: number }} [options]
   */
  constructor(parts, name, options = {}) {
    if (name === undefined) throw new TypeError("A File needs a name");
    super(parts, options);
    this.name = String(name);
    this.lastModified = options.lastModified ?? Date.now();
  }
}
