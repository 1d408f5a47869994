// Following a redirect or a link, and what may go along to another origin.
/** @import { Head, Request, Route } from "../model.js" */
/** @import { SpelledSecret } from "../secrets/find.js" */
import { namedError } from "../errors.js";
import { maskLines } from "../secrets/mask.js";

/** Any other header may hold a secret, so it stays at the API's origin. */
export const HARMLESS_HEADERS = /^(accept|content-type|range)$/;

/**
 * The request that a reply asks for, if it is a redirect. The method changes by the rules of `fetch`.
 * @param {Route} route
 * @param {Request} request
 * @param {Head} reply
 */
export function redirect(route, request, { status, headers }) {
  const location = [301, 302, 303, 307, 308].includes(status) && headers.get("location");
  if (!location) return undefined;
  const moved = follow(route, request, resolveUrl(location, request.url));
  const becomesGet = status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST";
  return becomesGet ? { ...keepHeaders(moved, /^(?!content-)/), method: "GET", body: undefined } : moved;
}

/**
 * `request`, sent to `target` instead. It throws if that steps down from HTTPS.
 * @param {Route} route
 * @param {Request} request
 * @param {URL} target
 * @returns {Request}
 */
export function follow(route, request, target) {
  const current = resolveUrl(request.url);
  // A server behind a proxy that ends TLS often links to itself by plain HTTP.
  const isMisstated = current.protocol === "https:" && target.origin === current.origin.replace("https:", "http:");
  const url = isMisstated ? target.href.replace("http:", "https:") : target.href;
  if (isMisstated || target.origin === current.origin) return { ...request, url };
  if (target.protocol !== "https:" && target.protocol !== current.protocol) throw refusal(route, url, "is not HTTPS");
  return { ...keepHeaders(request, HARMLESS_HEADERS), url, foreign: true };
}

/**
 * Throws if a request would take a secret to another origin. Its headers are already safe, but the API chose its URL.
 * @param {Route} route
 * @param {Request} request
 * @param {SpelledSecret[]} secrets
 */
export function checkLeaving(route, request, secrets) {
  const holdsSecret = (/** @type {unknown} */ part) => typeof part === "string" && maskLines(part, secrets) !== part;
  if (request.confidential || [request.url, request.body].flat().some(holdsSecret)) {
    throw refusal(route, request.url, "would have got a credential");
  }
}

/**
 * Where `reference` leads from `base`, without its fragment. In a browser, either may be relative to the page.
 * @param {string} reference
 * @param {string} [base]
 */
export function resolveUrl(reference, base) {
  const page = globalThis.location?.href;
  return new URL(reference.split("#")[0], base === undefined ? page : new URL(base, page));
}

/**
 * @param {Request} request
 * @param {RegExp} names
 */
function keepHeaders(request, names) {
  return { ...request, headers: Object.fromEntries(Object.entries(request.headers).filter(([name]) => names.test(name))) };
}

/**
 * @param {Route} route
 * @param {string} url
 * @param {string} reason
 */
function refusal(route, url, reason) {
  const { origin } = resolveUrl(url);
  return namedError("RedirectError", `${route.call}: the API pointed to another origin, ${origin}, which ${reason}`);
}
