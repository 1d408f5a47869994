// Bodies that are more than one string.
/** @import { Part } from "../model.js" */
import { isObject } from "../core/values.js";
import { isNode } from "./body.js";

/** @type {(part: Part) => boolean} */
const isStream = (part) => isObject(part) && Symbol.asyncIterator in part;

/** @param {any[]} parts */
async function* chunksOf(parts) {
  for (const part of parts) yield* isStream(part) ? part : new Blob([part]).stream();
}

/**
 * What `fetch` is told of the body. With `duplex` it is a stream, which can be sent only once.
 * @type {(body: any) => RequestInit & { duplex?: "half" }}
 */
export const uploadInit = (body) => {
  const parts = [body].flat();
  const isStreamed = parts.some(isStream);
  // Node keeps a copy of all that it sends in case of a redirect, unless it is told that there can be none.
  const isLarge = isStreamed || parts.some((part) => part.size > 64e6);
  /** @type {RequestInit} */
  const init = isLarge && isNode() ? { redirect: "error", window: null } : {};
  if (!isStreamed) return { ...init, body: Array.isArray(body) ? new Blob(body) : body };
  const chunks = chunksOf(parts);
  const stream = new ReadableStream({
    pull: (controller) => chunks.next().then(({ done, value }) => (done ? controller.close() : controller.enqueue(value))),
    cancel: () => /** @type {Promise<any>} */ (chunks.return()),
  });
  return { ...init, body: stream, duplex: "half" };
};
