// Bodies that are more than one string.
/** @import { Part } from "../model.js" */

const LARGE = 64e6;

/** @type {(part: Part) => boolean} */
const isStream = (part) => Symbol.asyncIterator in Object(part);

/** @param {Part[]} parts */
async function* chunksOf(parts) {
  for (const part of parts) {
    const source = isStream(part) ? part : new Blob([/** @type {BlobPart} */ (part)]).stream();
    yield* /** @type {AsyncIterable<Uint8Array>} */ (source);
  }
}

/**
 * What `fetch` is told of the body. With `duplex` it is a stream, which can be sent only once.
 * @param {Part | Part[]} body
 * @returns {RequestInit & { duplex?: "half" }}
 */
export function uploadInit(body) {
  const parts = [body].flat();
  const isStreamed = parts.some(isStream);
  // Node keeps a copy of all that it sends in case of a redirect, unless it is told that there can be none.
  const isNode = (globalThis.navigator?.userAgent ?? "Node").startsWith("Node");
  const isLarge = isStreamed || parts.some((part) => Object(part).size > LARGE);
  /** @type {RequestInit} */
  const init = isNode && isLarge ? { redirect: "error", window: null } : {};
  const held = /** @type {BlobPart | BlobPart[]} */ (body);
  if (!isStreamed) return { ...init, body: Array.isArray(held) ? new Blob(held) : held };
  const chunks = chunksOf(parts);
  const stream = new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks.return()),
  });
  return { ...init, body: stream, duplex: "half" };
}
