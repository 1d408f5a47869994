// A request from first to last: credentials, redirects and retries.
/** @import { Keyring, Request, Route, Schemes, Settings, Wanted } from "../model.js" */
import { authorize } from "../core/auth.js";
import { isSuccess } from "../core/reply.js";
import { isRedirect, redirect, retryDelay } from "../core/retry.js";
import { attempt } from "./attempt.js";
import { apiError } from "./redact.js";
import { uploadInit } from "./upload.js";
import { sleep, unlessAborted } from "./waiting.js";

const RETRIES = 2;
const MOST_REDIRECTS = 20;

/**
 * Where `reference` leads from `base`, and whether that is the origin of `home`.
 * @param {string} reference
 * @param {string} base
 * @returns {[url: string, sameOrigin: boolean]}
 */
export function locate(reference, base, home = base) {
  const absolute = (/** @type {string} */ url) => new URL(url, globalThis.location?.href);
  const url = new URL(reference, absolute(base));
  // Some platforms would fetch a local file.
  if (!/^https?:$/.test(url.protocol)) throw new Error(`the API gave a ${url.protocol} URL`);
  return [url.href.split("#")[0], url.origin === absolute(home).origin];
}

/**
 * Gives the attempt that succeeded, or throws.
 * @param {Route} route
 * @param {Request} request
 * @param {Settings} settings
 * @param {Schemes} schemes
 * @param {Keyring} keyring
 * @param {Wanted} [wanted]
 */
export async function exchange(route, request, settings, schemes, keyring, wanted) {
  const { signal, retries = RETRIES } = settings;
  const staysOpen = (/** @type {Response} */ { status }) =>
    isSuccess(status) && wanted?.() !== "whole" && (wanted?.() || route.stream || route.reply === "bytes");
  let secrets = await unlessAborted(keyring(), signal);
  let retried = 0;
  let redirected = 0;
  let renewed = false;

  for (;;) {
    const upload = typeof request.body === "object" ? uploadInit(request.body) : undefined;
    const canResend = !upload?.duplex;
    let failure;
    let status = 0;
    let retryAfter;
    try {
      const signed = authorize(request, schemes, secrets);
      const reply = await attempt(route, signed, upload, settings, Object.values(secrets), staysOpen);
      const { response } = reply;
      status = response.status;
      if (isSuccess(status)) return reply;
      // All that a browser shows of a redirect that it was told not to follow.
      if (!status) throw new Error(`${route.call} was redirected with credentials`);
      const location = isRedirect(status) && response.headers.get("location");
      if (location && redirected++ < MOST_REDIRECTS) {
        const moved = redirect(request, status, ...locate(location, request.url));
        if ((canResend || !moved.body) && !(moved.foreign && moved.confidential)) {
          request = moved;
          continue;
        }
      }
      failure = apiError(route, response, reply.bytes, reply.hide);
      retryAfter = response.headers.get("retry-after");
    } catch (error) {
      if (Object(error).name !== "ConnectionError") throw error;
      failure = error;
    }

    // A request refused with 401 was not carried out, so even a write may go again with a new token.
    if (status === 401 && !renewed && !request.foreign) {
      const rejected = secrets;
      secrets = await unlessAborted(keyring(rejected), signal);
      renewed = true;
      if (canResend && Object.keys(secrets).some((name) => secrets[name] !== rejected[name])) continue;
    }
    const delay = canResend && retried < retries ? retryDelay(route, retried++, status, retryAfter) : undefined;
    if (delay === undefined) throw failure;
    await sleep(delay, signal);
  }
}
