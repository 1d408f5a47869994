// How the SDK moves bytes and passes time: `fetch`, timers and abort signals.
/** @import { Attempt, Reply, ReplyBody, Request, Transport, TransportOptions } from "../model.js" */
import { namedError } from "../errors.js";
import { HARMLESS_HEADERS } from "../exchange/redirect.js";
import { parseJson } from "../json.js";
import { PLATFORM_TIMEOUT, patientInit } from "./patience.js";
import { eitherSignal, sleep, unlessAborted } from "./waiting.js";

/** What each platform's `fetch`, and the common replacements, say when the network fails. */
const NETWORK_ERROR =
  /fetch failed|failed to fetch|load failed|network|error sending request|connection|unable to connect|socket|\bE(CONN|HOST|NETUNREACH|NOTFOUND|AI_AGAIN|PIPE|TIMEDOUT)/i;

/** Timers overflow past 24 days. */
const LONGEST_TIMER = 2e9;

/**
 * @param {TransportOptions} options
 * @param {() => string} uuid
 * @returns {Transport}
 */
export function fetchTransport(options, uuid) {
  return {
    send: (request, attempt) => sendWithFetch(request, attempt, options),
    wait: (milliseconds) => sleep(milliseconds, options.signal).then(() => true),
    join: (work) => unlessAborted(work, options.signal),
    uuid,
  };
}

/**
 * The timeout runs to the end of a body that is read here. If the reply stays open, it starts anew for each read.
 * @param {Request} request
 * @param {Attempt} attempt
 * @param {TransportOptions} options
 * @returns {Promise<Reply>}
 */
function sendWithFetch(request, { route, staysOpen, connectionError }, options) {
  const { method, url, headers, body } = request;
  const upload = typeof body === "object" ? route.parts.uploadInit?.(body) : undefined;
  const { timeout = upload ? 3_600_000 : 60_000, fetch: hook } = options;
  if (!hook && !/^https?:/i.test(url) && !globalThis.location) throw new TypeError(`${route.call} needs an http(s) baseUrl`);
  const controller = new AbortController();
  const signal = eitherSignal(options.signal, controller.signal);
  const init = /** @type {RequestInit} */ ({ ...options.init, method, headers, body, redirect: redirectMode(request), signal, ...upload });
  // A hook may use another `fetch`, or a dispatcher of its own.
  if (timeout > PLATFORM_TIMEOUT && !hook) Object.assign(init, { ...patientInit(), ...init });

  /** @type {<T>(work: () => Promise<T>) => Promise<T>} */
  const timed = async (work) => {
    const expire = () => controller.abort(namedError("TimeoutError", `${route.call} timed out after ${timeout} ms`));
    const timer = setTimeout(expire, Math.min(timeout, LONGEST_TIMER));
    try {
      signal.throwIfAborted();
      return await work();
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      clearTimeout(timer);
    }
  };
  const broken = (/** @type {unknown} */ cause) => Promise.reject(connectionError(cause));

  return timed(async () => {
    // An error in the user's own hook would only happen again, so it is thrown as it is.
    const failed = (/** @type {unknown} */ error) => (hook && !isNetworkError(error) ? Promise.reject(error) : broken(error));
    const response = await Promise.resolve((hook ?? fetch)(url, init)).catch(failed);
    const { status } = response;
    // This is all that a browser shows of a redirect that it was told not to follow.
    if (status === 0) throw namedError("RedirectError", `${route.call} was redirected with a secret`);
    if (response.bodyUsed) throw new TypeError(`${route.call} failed: the fetch hook has already read the reply`);

    const readAll = async () => new Uint8Array(await response.arrayBuffer().catch(broken));
    const bytes = staysOpen(response) ? undefined : await readAll();
    return {
      status,
      headers: response.headers,
      body: async () => bodyOf(bytes ?? (await timed(readAll))),
      async *chunks() {
        if (bytes) return yield bytes;
        const reader = response.body?.getReader();
        if (!reader) return;
        try {
          for (;;) {
            const { done, value } = await timed(() => reader.read().catch(broken));
            if (done) return;
            yield value;
          }
        } finally {
          reader.cancel().catch(() => {});
          controller.abort();
        }
      },
    };
  });
}

/**
 * A browser never shows where a redirect leads, so there `fetch` must follow it. That is safe only for headers that are
 * harmless, and for `Authorization`, which it drops at another origin.
 * @param {Request} request
 */
function redirectMode({ headers, confidential }) {
  const isSafe = Object.keys(headers).every((name) => name === "authorization" || HARMLESS_HEADERS.test(name));
  return globalThis.location && isSafe && !confidential ? "follow" : "manual";
}

/** @param {any} error */
function isNetworkError(error) {
  // `fetch` itself rejects with a TypeError or, on some platforms, with an error that has a code or is marked retryable.
  const isFromFetch = error instanceof TypeError || typeof error?.code === "string" || error?.retryable;
  return Boolean(isFromFetch) && NETWORK_ERROR.test(`${error.code} ${error.message}`);
}

/**
 * @param {Uint8Array} bytes
 * @returns {ReplyBody}
 */
function bodyOf(bytes) {
  return {
    bytes: () => bytes,
    text: (charset) => decoderFor(charset).decode(bytes),
    json: () => parseJson(new TextDecoder().decode(bytes)),
  };
}

/** @param {string} charset */
function decoderFor(charset) {
  try {
    return new TextDecoder(charset);
  } catch {
    return new TextDecoder();
  }
}
