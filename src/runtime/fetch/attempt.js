// One request through `fetch`, and its reply.
/** @import { ExtraHeaders, Request, Route, Settings } from "../model.js" */
import { headerValue } from "../core/message.js";
import { connectionError, namedError, redact } from "./redact.js";
import { either } from "./waiting.js";

const TIMEOUT = 60_000;
const UPLOAD_TIMEOUT = 3_600_000;
/** Timers overflow past this. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;
const IS_BROWSER = "document" in globalThis || "importScripts" in globalThis;

/**
 * The client's headers, then the request's, then the call's. `null` takes one away.
 * @param {Request} request
 * @param {Settings} settings
 */
function mergeHeaders(request, { headers, overrides }) {
  if (request.foreign || !(headers || overrides)) return request.headers;
  // A client may choose what it accepts, but its other headers give way to arguments and credentials.
  const { accept, ...specific } = request.headers;
  /** @type {Record<string, string>} */
  const merged = {};
  for (const layer of /** @type {ExtraHeaders[]} */ ([{ accept }, headers ?? {}, specific, overrides ?? {}])) {
    for (const [name, value] of Symbol.iterator in layer ? Object(layer) : Object.entries(layer)) {
      if (value === null) delete merged[name.toLowerCase()];
      else if (value !== undefined) merged[name.toLowerCase()] = headerValue(name, String(value));
    }
  }
  return merged;
}

/**
 * Sends `request`. The timeout runs to the end of a body that is read here, and otherwise anew for each later read.
 * @param {Route} route
 * @param {Request} request
 * @param {RequestInit | undefined} upload
 * @param {Settings} settings
 * @param {string[]} secrets
 * @param {(response: Response) => unknown} staysOpen Whether to leave the body for the caller to read.
 */
export async function attempt(route, request, upload, settings, secrets, staysOpen) {
  const { method, url } = request;
  const { timeout = upload ? UPLOAD_TIMEOUT : TIMEOUT, fetch: send = fetch } = settings;
  const controller = new AbortController();
  const signal = either(settings.signal, controller.signal);
  const headers = mergeHeaders(request, settings);
  // A browser never shows where a redirect leads, so there `fetch` must follow it. That is safe only
  // for headers that are harmless, or that it drops at another origin.
  const isHarmless = (/** @type {string} */ name) => /^(accept|authorization|content-type|range)$/.test(name);
  const redirect = IS_BROWSER && !request.confidential && Object.keys(headers).every(isHarmless) ? "follow" : "manual";
  const hide = (/** @type {string} */ text) => redact(text, secrets, headers);
  const expire = () => controller.abort(namedError("TimeoutError", `${route.call} timed out after ${timeout} ms`));

  /** @type {<T>(work: () => Promise<T>) => Promise<T>} */
  const timed = async (work) => {
    const timer = setTimeout(expire, Math.min(timeout, LONGEST_TIMEOUT));
    try {
      signal.throwIfAborted();
      return await work();
    } catch (cause) {
      throw signal.aborted ? signal.reason : connectionError(route, cause, url, hide);
    } finally {
      clearTimeout(timer);
    }
  };
  /** @type {Uint8Array | undefined} */
  let bytes;
  const response = await timed(async () => {
    const body = /** @type {string | undefined} */ (request.body);
    const received = await send(url, { method, headers, body, redirect, signal, ...upload });
    if (!staysOpen(received)) bytes = new Uint8Array(await received.arrayBuffer());
    return received;
  });

  return {
    response,
    url,
    hide,
    bytes,
    readRest: async () => new Uint8Array(await timed(() => response.arrayBuffer())),
    async *chunks() {
      if (bytes) yield bytes;
      const reader = !bytes && response.body?.getReader();
      if (!reader) return;
      try {
        for (let chunk; !(chunk = await timed(() => reader.read())).done; ) yield chunk.value;
      } finally {
        reader.cancel().catch(() => {});
        controller.abort();
      }
    },
  };
}
