// Whether a request is sent again: after a failure, or to another address.
/** @import { Request, Route } from "../model.js" */

/**
 * The milliseconds to wait before trying again, or nothing if the failure stands. `retried` counts the retries so
 * far, and `status` is 0 if the connection failed.
 * @type {(route: Route, retried: number, status: number, retryAfter?: string | null) => number | undefined}
 */
export const retryDelay = (route, retried, status, retryAfter) => {
  const mayPass = !status || status === 408 || status === 429 || status >= 500;
  const asked = !retryAfter ? NaN : isNaN(+retryAfter) ? Date.parse(retryAfter) - Date.now() : +retryAfter * 1000;
  // A minute is the longest wait, and to come back sooner than the server asked would only fail again.
  if (!mayPass || !(route.read || route.idempotency) || asked > 60_000) return undefined;
  return asked >= 0 ? asked : Math.min(500 * 2 ** retried, 8000) * (1 - Math.random() / 2);
};

/** @type {(status: number) => boolean} */
export const isRedirect = (status) => /30[12378]/.test(`${status}`);

/** @type {(request: Request, names: RegExp) => Request} */
const keepHeaders = (request, names) => ({
  ...request,
  headers: Object.fromEntries(Object.entries(request.headers).filter(([name]) => names.test(name))),
});

/**
 * `request`, sent to `url`. Any header may hold a secret, so only those that describe content leave the origin.
 * @type {(request: Request, url: string, sameOrigin: boolean) => Request}
 */
export const follow = (request, url, sameOrigin) =>
  sameOrigin ? { ...request, url } : { ...keepHeaders(request, /^(accept|content-type|range)$/), url, foreign: true };

/**
 * The request that a redirect asks for, by the rules of `fetch`.
 * @type {(request: Request, status: number, url: string, sameOrigin: boolean) => Request}
 */
export const redirect = (request, status, url, sameOrigin) => {
  const moved = follow(request, url, sameOrigin);
  const becomesGet = status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST";
  return becomesGet ? { ...keepHeaders(moved, /^(?!content-)/), method: "GET", body: undefined } : moved;
};
