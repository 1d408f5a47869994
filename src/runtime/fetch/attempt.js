// One request through `fetch`, and its reply.
/** @import { Request, Route, Secrets, Settings, Wanted } from "../model.js" */
import { headerValue } from "../core/message.js";
import { isSuccess } from "../core/reply.js";
import { readBody } from "./body.js";
import { connectionError, namedError, redact } from "./redact.js";
import { either } from "./waiting.js";

/**
 * The client's headers, then the request's, then the call's. `null` takes one away.
 * @type {(request: Request, settings: Settings) => Record<string, string>}
 */
const mergeHeaders = (request, { headers, overrides }) => {
  if (request.foreign || !(headers || overrides)) return { ...request.headers };
  // A client may choose what it accepts, but its other headers give way to arguments and credentials.
  const { accept, ...specific } = request.headers;
  /** @type {Record<string, string>} */
  const merged = {};
  for (const layer of /** @type {any[]} */ ([{ accept }, headers, specific, overrides])) {
    for (const [name, value] of layer?.[Symbol.iterator] ? layer : Object.entries(layer ?? {})) {
      if (value === null) delete merged[name.toLowerCase()];
      else if (value !== undefined) merged[name.toLowerCase()] = headerValue(name, String(value));
    }
  }
  return merged;
};

/**
 * Sends `request`. The timeout runs to the end of a body that is read here, and otherwise anew for each later read.
 * @param {Route} route
 * @param {Request} request
 * @param {Settings} settings
 * @param {Secrets} secrets
 * @param {Wanted | undefined} wanted
 * @param {RequestInit | undefined} upload
 */
export const attempt = (route, request, settings, secrets, wanted, upload) => {
  const { method, url, body } = request;
  const { timeout = upload ? 3_600_000 : 60_000, fetch: send = fetch } = settings;
  const controller = new AbortController();
  const signal = either(settings.signal, controller.signal);
  const headers = mergeHeaders(request, settings);
  // A browser never shows where a redirect leads, so there `fetch` must follow it. That is safe only
  // for headers that are harmless, or that it drops at another origin.
  const isHarmless = (/** @type {string} */ name) => /^(authorization|accept|content-type|range)$/.test(name);
  const mayFollow = globalThis.location && !request.confidential && Object.keys(headers).every(isHarmless);
  const redirect = mayFollow ? "follow" : "manual";
  const hide = (/** @type {string} */ text) => redact(text, secrets, headers);
  const expire = () => controller.abort(namedError("TimeoutError", `${route.call} timed out after ${timeout} ms`));

  /** @type {<T>(work: () => Promise<T>) => Promise<T>} */
  const timed = async (work) => {
    // Timers overflow past 24 days.
    /** @type {any} */
    const timer = setTimeout(expire, Math.min(timeout, 2e9));
    try {
      signal.throwIfAborted();
      return await work();
    } catch (cause) {
      throw signal.aborted ? signal.reason : connectionError(route, cause, url, hide);
    } finally {
      // Node takes down its own timer with the last that holds the process, and would set it up again for each call.
      timer?.unref?.();
      clearTimeout(timer);
    }
  };

  return timed(async () => {
    const response = await send(url, /** @type {RequestInit} */ ({ method, headers, body, redirect, signal, ...upload }));
    const { status } = response;
    const reading = wanted?.();
    const staysOpen = isSuccess(status) && (reading ? reading !== "whole" : route.stream || route.reply === "bytes");
    const bytes = staysOpen ? undefined : await readBody(response, settings.fetch);
    return {
      status,
      headers: response.headers,
      url,
      hide,
      bytes,
      read: () => timed(() => readBody(response, settings.fetch)),
      async *chunks() {
        if (bytes) yield bytes;
        const reader = !bytes && response.body?.getReader();
        if (!reader) return;
        try {
          for (let chunk; (chunk = (await timed(() => reader.read())).value); ) yield chunk;
        } finally {
          reader.cancel().catch(() => {});
          controller.abort();
        }
      },
    };
  });
};
