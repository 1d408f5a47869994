// A request from first to last: credentials, redirects and retries.
/** @import { Keyring, Request, Route, Schemes, Settings, Wanted } from "../model.js" */
import { authorize } from "../core/auth.js";
import { isSuccess } from "../core/reply.js";
import { isRedirect, redirect, retryDelay } from "../core/retry.js";
import { attempt, isStreamed } from "./attempt.js";
import { apiError, redactor } from "./redact.js";
import { sleep, within } from "./waiting.js";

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
  if (!/^https?:$/.test(url.protocol)) throw new Error(`the API pointed to a ${url.protocol} URL`);
  return [url.href.split("#")[0], url.origin === absolute(home).origin];
}

/**
 * Gives the successful attempt and the URL that it came from, or throws.
 * @param {Route} route
 * @param {Request} request
 * @param {Settings} settings
 * @param {{ schemes?: Schemes, keyring?: Keyring, wanted?: Wanted, hidden?: string }} context `hidden` is a secret that
 *   the request already holds.
 */
export async function exchange(route, request, settings, { schemes = {}, keyring, wanted, hidden }) {
  const { signals, retries = RETRIES } = settings;
  const isOneShot = isStreamed(request.body);
  const mayStream = route.stream || route.reply === "bytes";
  const staysOpen = (/** @type {Response} */ { status }) =>
    isSuccess(status) && (wanted?.() ?? (mayStream ? "bytes" : "whole")) !== "whole";
  let secrets = keyring ? await within(keyring(), signals) : {};
  let [retried, redirected, renewed] = [0, 0, false];

  /** @type {(status: number, retryAfter?: string | null) => Promise<boolean>} */
  const waitToRetry = async (status, retryAfter) => {
    const delay = retried < retries && !isOneShot ? retryDelay(route, retried++, status, retryAfter) : undefined;
    if (delay !== undefined) await sleep(delay, signals);
    return delay !== undefined;
  };

  for (;;) {
    const redact = redactor(hidden ? { hidden } : secrets, settings);
    let reply;
    try {
      reply = await attempt(route, authorize(request, schemes, secrets), settings, redact, staysOpen);
    } catch (error) {
      if (Object(error).name === "ConnectionError" && (await waitToRetry(0))) continue;
      throw error;
    }
    const { status, headers, type } = reply.response;
    if (isSuccess(status)) return { ...reply, url: request.url };
    if (type === "opaqueredirect") throw new Error(`${route.call} was redirected, and credentials might have followed`);

    const location = isRedirect(status) && headers.get("location");
    if (location && redirected++ < MOST_REDIRECTS) {
      const moved = redirect(request, status, ...locate(location, request.url));
      if (!isStreamed(moved.body) && !(moved.foreign && moved.confidential)) {
        request = moved;
        continue;
      }
    }
    // A request refused with 401 was not carried out, so even a write may go again with a new token.
    if (status === 401 && keyring && !renewed && !request.foreign) {
      const rejected = secrets;
      secrets = await within(keyring(rejected), signals);
      renewed = true;
      if (!isOneShot && Object.keys(secrets).some((name) => secrets[name] !== rejected[name])) continue;
    }
    if (!(await waitToRetry(status, headers.get("retry-after")))) {
      throw apiError(route, reply.response, await reply.read(), redact);
    }
  }
}
