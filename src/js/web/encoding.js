// The web's `TextEncoder`, `TextDecoder`, `atob` and `btoa`.
import { counted, host } from "./host.js";

/** @type {(source: ArrayBufferView | ArrayBuffer) => Uint8Array} */
export const bytesOf = (source) =>
  ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);

export class TextEncoder {
  encoding = "utf-8";

  encode(text = "") {
    return counted(host.ask("encode", String(text)));
  }

  /**
   * @param {string} text
   * @param {Uint8Array} target
   */
  encodeInto(text, target) {
    const bytes = this.encode(text);
    let written = Math.min(bytes.length, target.length);
    // Only whole characters are written.
    while (written > 0 && (bytes[written] & 0xc0) === 0x80) written--;
    target.set(bytes.subarray(0, written));
    return { read: new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, written)).length, written };
  }
}

export class TextDecoder {
  /**
   * Identifies this decoder's state on the Rust side while a stream is being decoded.
   * @type {string | undefined}
   */
  #stream;

  constructor(label = "utf-8", { fatal = false, ignoreBOM = false } = {}) {
    /** @type {string} */
    this.encoding = host.ask("encodingName", String(label));
    if (!this.encoding) throw new RangeError(`The "${label}" encoding is not supported`);
    this.fatal = Boolean(fatal);
    this.ignoreBOM = Boolean(ignoreBOM);
  }

  /**
   * @param {ArrayBufferView | ArrayBuffer} [source]
   * @returns {string}
   */
  decode(source = new Uint8Array(), { stream = false } = {}) {
    if (!ArrayBuffer.isView(source) && !(source instanceof ArrayBuffer))
      throw new TypeError("Only bytes can be decoded");
    const id = this.#stream ?? String(Math.random());
    this.#stream = stream ? id : undefined;
    return host.ask("decode", JSON.stringify({ ...this, id, stream: Boolean(stream) }), bytesOf(source));
  }
}

/** @type {(message: string) => Error} */
const invalidCharacter = (message) => Object.assign(new Error(message), { name: "InvalidCharacterError" });

/** @param {string} text */
export function btoa(text) {
  const binary = String(text);
  if (/[\u0100-\uffff]/.test(binary))
    throw invalidCharacter("btoa takes only Latin-1: use new TextEncoder().encode(text).toBase64()");
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at)).toBase64();
}

/**
 * @param {string} text
 * @returns {string}
 */
export function atob(text) {
  try {
    return host.ask("latin1", Uint8Array.fromBase64(String(text)));
  } catch (error) {
    throw error instanceof SyntaxError ? invalidCharacter("The string to be decoded is not base64") : error;
  }
}
