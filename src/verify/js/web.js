// As much of the web platform as the SDK needs for a call that succeeds at once. V8 has none of it.
/// <reference lib="esnext.typedarrays" />

class TextDecoder {
  /** @param {Uint8Array | ArrayBuffer} [bytes] */
  decode(bytes = new Uint8Array()) {
    return decodeURIComponent(escape(String.fromCharCode(...new Uint8Array(bytes))));
  }
}

class Blob {
  /** @param {Part[]} parts */
  constructor(parts) {
    this.parts = parts;
  }

  toString() {
    return this.parts.map(textOf).join("");
  }
}

class AbortController {
  signal = { aborted: false, addEventListener() {}, removeEventListener() {}, throwIfAborted() {} };
  abort() {}
}

/** Only for URLs that are absolute and need no mending. */
class URL {
  /** @param {string} href */
  constructor(href) {
    this.href = href;
    this.protocol = href.slice(0, href.indexOf("/"));
    this.origin = href.split("/", 3).join("/");
  }

  toString() {
    return this.href;
  }
}

/**
 * @param {string} body
 * @param {{ status: number, headers: Record<string, string> }} init
 */
function Response(body, { status, headers }) {
  return { ...response("", body, headers), status };
}

/** @typedef {string | Uint8Array | Blob} Part */

/**
 * @param {Part} body
 * @returns {string}
 */
export function textOf(body) {
  return body instanceof Uint8Array ? new TextDecoder().decode(body) : String(body);
}

/** @param {string} text */
export function bytesOf(text) {
  const latin1 = unescape(encodeURIComponent(text));
  return new Uint8Array(latin1.length).map((_, at) => latin1.charCodeAt(at));
}

/**
 * @param {string} contentType
 * @param {string} body
 * @param {Record<string, string>} [others] More headers, by names in lower case.
 */
export function response(contentType, body, others = {}) {
  const headers = new Map([["content-type", contentType], ...Object.entries(others)]);
  return {
    status: 200,
    headers: { get: (/** @type {string} */ name) => headers.get(name.toLowerCase()) ?? null },
    arrayBuffer: async () => bytesOf(body).buffer,
  };
}

Object.assign(globalThis, {
  AbortController,
  Blob,
  Response,
  TextDecoder,
  URL,
  btoa: (/** @type {string} */ text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0)).toBase64(),
  crypto: { getRandomValues: (/** @type {Uint8Array} */ bytes) => bytes },
  // The harness answers every request at once, so no timer ever needs to fire.
  setTimeout() {},
  clearTimeout() {},
});
