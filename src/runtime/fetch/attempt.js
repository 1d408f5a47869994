// One request through `fetch`, and its reply.
/** @import { ExtraHeaders, Part, Request, Route, Settings } from "../model.js" */
/** @import { Redact } from "./redact.js" */
import { headerValue } from "../core/request.js";
import { connectionError } from "./redact.js";
import { within } from "./waiting.js";

const TIMEOUT = 60_000;
const UPLOAD_TIMEOUT = 3_600_000;

/**
 * Whether a body holds a stream, which can be sent only once.
 * @type {(body: Request["body"]) => boolean}
 */
export const isStreamed = (body) =>
  typeof body === "object" && [body].flat().some((part) => Symbol.asyncIterator in Object(part));

/** @param {Part[]} parts */
async function* chunksOf(parts) {
  for (const part of parts) {
    const source = Symbol.asyncIterator in Object(part) ? part : new Blob([/** @type {BlobPart} */ (part)]).stream();
    yield* /** @type {AsyncIterable<Uint8Array>} */ (source);
  }
}

/**
 * @param {Request["body"]} body
 * @returns {RequestInit & { duplex?: "half" }}
 */
function bodyInit(body) {
  if (!isStreamed(body)) {
    return { body: Array.isArray(body) ? new Blob(/** @type {BlobPart[]} */ (body)) : /** @type {BodyInit} */ (body) };
  }
  const chunks = chunksOf([body ?? []].flat());
  const stream = new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks.return()),
  });
  return { body: stream, duplex: "half" };
}

/**
 * The client's headers, then the request's, then the call's. `null` takes one away.
 * @param {Request} request
 * @param {Settings} settings
 */
function mergeHeaders(request, { headers, overrides }) {
  if (request.foreign || !(headers || overrides)) return request.headers;
  // A client may choose what it accepts, but its other headers give way to arguments and credentials.
  const { accept, ...specific } = request.headers;
  /** @type {Map<string, string>} */
  const merged = new Map();
  for (const layer of /** @type {ExtraHeaders[]} */ ([{ accept }, headers ?? {}, specific, overrides ?? {}])) {
    for (const [name, value] of Object.entries(layer)) {
      if (value === null) merged.delete(name.toLowerCase());
      else if (value !== undefined) merged.set(name.toLowerCase(), headerValue(name, value));
    }
  }
  return Object.fromEntries(merged);
}

/**
 * A browser never shows where a redirect leads, so there `fetch` must follow it. That is safe only
 * for headers that are harmless or that it drops at another origin.
 * @type {(request: Request, headers: Record<string, string>) => RequestRedirect}
 */
const redirectMode = (request, headers) =>
  ("document" in globalThis || "importScripts" in globalThis) &&
  !request.confidential &&
  Object.keys(headers).every((name) => /^(accept|authorization|content-type|range)$/.test(name))
    ? "follow"
    : "manual";

/**
 * Sends `request`. The timeout runs to the end of a body that is read here, and otherwise anew for each later read.
 * @param {Route} route
 * @param {Request} request
 * @param {Settings} settings
 * @param {Redact} redact
 * @param {(response: Response) => boolean} staysOpen Whether to leave the body for the caller to read.
 */
export async function attempt(route, request, settings, redact, staysOpen) {
  const { method, url, body } = request;
  const { signals, timeout = typeof body === "object" ? UPLOAD_TIMEOUT : TIMEOUT, fetch: send = fetch } = settings;
  for (const signal of signals) signal.throwIfAborted();
  const headers = mergeHeaders(request, settings);
  const controller = new AbortController();
  const init = { method, headers, redirect: redirectMode(request, headers), signal: controller.signal, ...bodyInit(body) };

  /** @type {<T>(work: Promise<T>) => Promise<T>} */
  const guard = async (work) => {
    const explained = work.catch((cause) => Promise.reject(connectionError(route, cause, url, redact)));
    try {
      return await within(explained, signals, timeout, route.call);
    } catch (error) {
      controller.abort();
      throw error;
    }
  };
  const readAll = async (/** @type {Response} */ response) => new Uint8Array(await response.arrayBuffer());
  const receive = async () => {
    const response = await send(url, init);
    return { response, bytes: staysOpen(response) ? undefined : await readAll(response) };
  };
  const { response, bytes } = await guard(receive());

  return {
    response,
    read: async () => bytes ?? guard(readAll(response)),
    async *chunks() {
      if (bytes) return void (yield bytes);
      const reader = response.body?.getReader();
      if (!reader) return;
      const close = () => void reader.cancel().catch(() => {}).finally(() => controller.abort());
      for (const signal of signals) signal.addEventListener("abort", close);
      try {
        for (let chunk; !(chunk = await guard(reader.read())).done; ) yield chunk.value;
        for (const signal of signals) signal.throwIfAborted();
      } finally {
        for (const signal of signals) signal.removeEventListener("abort", close);
        close();
      }
    },
  };
}
