// Whether a request that failed is sent again, and when.
/** @import { Route } from "../model.js" */

const LONGEST_WAIT = 60_000;

/**
 * The milliseconds to wait before trying again, or nothing if the error stands.
 * @param {Route} route
 * @param {number} retried How many retries there have been.
 * @param {number | undefined} status There is none if the connection failed.
 * @param {string | null} [retryAfter] The reply's `Retry-After` header.
 */
export function retryDelay(route, retried, status, retryAfter) {
  const mayPass = !status || status === 408 || status === 429 || status >= 500;
  if (!mayPass || !(route.read || route.idempotency)) return undefined;
  const asked = retryAfter ? askedDelay(retryAfter) : NaN;
  // To come back sooner than the server asked would only fail again.
  if (asked > LONGEST_WAIT) return undefined;
  return asked >= 0 ? asked : Math.min(500 * 2 ** retried, 8000) * (1 - Math.random() / 2);
}

/** @param {string} retryAfter Seconds, or a date. */
function askedDelay(retryAfter) {
  const seconds = Number(retryAfter);
  return Number.isNaN(seconds) ? Date.parse(retryAfter) - Date.now() : seconds * 1000;
}
