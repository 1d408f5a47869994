// Bodies that are more than one string.
/** @import { Part } from "../model.js" */
import { isStream } from "../values.js";

const LARGE_BLOB_BYTES = 64e6;

/** A part of the runtime, like those in parts.js. */
export const uploads = () => ({ uploadInit });

/**
 * What `fetch` is told of such a body.
 * @param {Part | Part[]} body
 * @returns {RequestInit & { duplex?: "half" }}
 */
function uploadInit(body) {
  const parts = /** @type {any[]} */ ([body].flat());
  const isStreamed = parts.some(isStream);
  // Node keeps a copy of all that it sends in case of a redirect, unless it is told that there can be none.
  const isLarge = isStreamed || parts.some((part) => part.size > LARGE_BLOB_BYTES);
  const isNode = () => (globalThis.navigator?.userAgent ?? "Node").startsWith("Node");
  /** @type {RequestInit} */
  const init = isLarge && isNode() ? { redirect: "error", window: null } : {};
  if (isStreamed) return { ...init, body: streamOf(parts), duplex: "half" };
  return { ...init, body: Array.isArray(body) ? new Blob(parts) : parts[0] };
}

/** @param {any[]} parts */
function streamOf(parts) {
  const chunks = (async function* () {
    for (const part of parts) yield* isStream(part) ? part : new Blob([part]).stream();
  })();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    async cancel() {
      await chunks.return();
    },
  });
}
