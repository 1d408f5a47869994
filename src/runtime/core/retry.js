// Whether a request is sent again: after a failure, or to another address.
/** @import { Request, Route } from "../model.js" */

const LONGEST_WAIT = 60_000;

/**
 * The milliseconds to wait before trying again, or nothing if the failure stands.
 * @param {Route} route
 * @param {number} attempt How many retries have been made.
 * @param {number} status 0 if the connection failed.
 * @param {string | null} [retryAfter]
 */
export function retryDelay(route, attempt, status, retryAfter) {
  const mayPass = status === 0 || status === 408 || status === 429 || status >= 500;
  if (!mayPass || !(route.read || route.idempotency)) return undefined;
  const asked = retryAfter ? Number(retryAfter) * 1000 : NaN;
  const wait = Number.isNaN(asked) ? Date.parse(retryAfter ?? "") - Date.now() : asked;
  // To come back sooner than the server asked would only fail again.
  if (wait > LONGEST_WAIT) return undefined;
  return wait >= 0 ? wait : Math.min(500 * 2 ** attempt, 8000) * (1 - Math.random() / 2);
}

/** @type {(status: number) => boolean} */
export const isRedirect = (status) => [301, 302, 303, 307, 308].includes(status);

/**
 * `request`, sent to `url`. Any header may hold a secret, so only those that describe content leave the origin.
 * @param {Request} request
 * @param {string} url
 * @param {boolean} sameOrigin
 * @returns {Request}
 */
export function follow(request, url, sameOrigin) {
  if (sameOrigin) return { ...request, url };
  return { ...keepHeaders(request, /^(accept|content-type|range)$/), url, foreign: true };
}

/**
 * The request that a redirect asks for, by the rules of `fetch`.
 * @param {Request} request
 * @param {number} status
 * @param {string} url
 * @param {boolean} sameOrigin
 * @returns {Request}
 */
export function redirect(request, status, url, sameOrigin) {
  const moved = follow(request, url, sameOrigin);
  const becomesGet = status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST";
  return becomesGet ? { ...keepHeaders(moved, /^(?!content-)/), method: "GET", body: undefined } : moved;
}

/**
 * @param {Request} request
 * @param {RegExp} names
 */
function keepHeaders(request, names) {
  const kept = Object.entries(request.headers).filter(([name]) => names.test(name));
  return { ...request, headers: Object.fromEntries(kept) };
}
