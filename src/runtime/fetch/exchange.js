// A request from first to last: credentials, redirects and retries.
/** @import { Keyring, Request, Route, Schemes, Settings, Wanted } from "../model.js" */
import { authorize } from "../core/auth.js";
import { isSuccess } from "../core/reply.js";
import { isRedirect, redirect, retryDelay } from "../core/retry.js";
import { attempt } from "./attempt.js";
import { apiError } from "./redact.js";
import { uploadInit } from "./upload.js";
import { sleep, unlessAborted } from "./waiting.js";

/**
 * Where `reference` leads from `base`, and whether that is the origin of `home`.
 * @type {(reference: string, base: string, home?: string) => [url: string, sameOrigin: boolean]}
 */
export const locate = (reference, base, home = base) => {
  const absolute = (/** @type {string} */ url) => new URL(url, globalThis.location?.href);
  const url = new URL(reference, absolute(base));
  // Some platforms would fetch a local file.
  if (!/^https?:/i.test(url.href)) throw new Error("the API gave no http(s) URL");
  return [url.href.split("#")[0], url.origin === absolute(home).origin];
};

/**
 * Gives the attempt that succeeded, or throws.
 * @param {Route} route
 * @param {Request} request
 * @param {Settings} settings
 * @param {Schemes} schemes
 * @param {Keyring} keyring
 * @param {Wanted} [wanted]
 */
export const exchange = async (route, request, settings, schemes, keyring, wanted) => {
  const { signal, retries = 2 } = settings;
  let secrets = typeof keyring === "function" ? await unlessAborted(keyring(), signal) : keyring;
  let retried = 0;
  let redirected = 0;
  let renewed = false;

  for (;;) {
    const upload = typeof request.body === "object" ? uploadInit(request.body) : undefined;
    const canResend = !upload?.duplex;
    /** @type {any} */
    let failure;
    let status = 0;
    try {
      const reply = await attempt(route, authorize(request, schemes, secrets), settings, secrets, wanted, upload);
      status = reply.status;
      if (isSuccess(status)) return reply;
      // All that a browser shows of a redirect that it was told not to follow.
      if (!status) throw new Error(`${route.call} was redirected with a secret`);
      const location = isRedirect(status) && reply.headers.get("location");
      if (location && redirected++ < 20) {
        const moved = redirect(request, status, ...locate(location, request.url));
        if ((canResend || !moved.body) && !(moved.foreign && moved.confidential)) {
          request = moved;
          continue;
        }
      }
      failure = apiError(route, reply);
    } catch (/** @type {any} */ error) {
      if (error?.name !== "ConnectionError") throw error;
      failure = error;
    }

    // A request refused with 401 was not carried out, so even a write may go again with a new token.
    if (status === 401 && typeof keyring === "function" && !renewed && !request.foreign) {
      const rejected = secrets;
      secrets = await unlessAborted(keyring(rejected), signal);
      renewed = true;
      if (canResend && Object.keys(secrets).some((name) => secrets[name] !== rejected[name])) continue;
    }
    const retryAfter = failure.headers?.get("retry-after");
    const delay = canResend && retried < retries ? retryDelay(route, retried++, status, retryAfter) : undefined;
    if (delay === undefined) throw failure;
    await sleep(delay, signal);
  }
};
