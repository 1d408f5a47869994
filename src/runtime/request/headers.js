// A request's headers: what they may hold, and whose header wins.
/** @import { ExtraHeaders, Request } from "../model.js" */
import { isJsonType } from "../values.js";

/**
 * Many servers match `Accept` against JSON alone, or against the type of their errors, and answer 406 to a strict
 * request for a file or for text. So any other type is asked for with a fallback.
 * @param {string} mediaTypes
 */
export function acceptHeader(mediaTypes) {
  return mediaTypes.split(",").every(isJsonType) ? mediaTypes : `${mediaTypes}, */*;q=0.1`;
}

/**
 * Gives `value` back if a header can carry it. The error leaves it out, since it may be a secret.
 * @param {string} name
 * @param {string} value
 */
export function headerValue(name, value) {
  if (/[^\t -~\x80-\xff]/.test(value)) throw new TypeError(`${name} is not a valid header value`);
  return value;
}

/**
 * @param {Request} request
 * @param {string} name
 * @param {string} pair The cookie's name and value.
 */
export function addCookie({ headers }, name, pair) {
  headers.cookie = joinCookies(headers.cookie, headerValue(name, pair.replaceAll(";", "%3B")));
}

/**
 * @param {string | undefined} earlier
 * @param {string} later
 */
function joinCookies(earlier, later) {
  return earlier ? `${earlier}; ${later}` : later;
}

/**
 * The headers to send. A client's give way to arguments and credentials, except that it may choose what it accepts and
 * that its cookies are kept. A call's win over everything, and `null` takes a header away.
 * @param {Request} request
 * @param {ExtraHeaders | undefined} ofClient
 * @param {ExtraHeaders | undefined} ofCall
 */
export function mergeHeaders(request, ofClient, ofCall) {
  const { accept, cookie, ...ofRequest } = request.headers;
  /** @type {Map<string, string>} */
  const merged = new Map();
  /** @param {ExtraHeaders | undefined} headers */
  const apply = (headers = {}) => {
    for (const [name, value] of headerEntries(headers)) {
      if (value === null) merged.delete(name.toLowerCase());
      else if (value !== undefined) merged.set(name.toLowerCase(), headerValue(name, String(value)));
    }
  };
  apply({ accept });
  apply(ofClient);
  apply({ ...ofRequest, cookie: cookie && joinCookies(merged.get("cookie"), cookie) });
  apply(ofCall);
  return Object.fromEntries(merged);
}

/**
 * Callers also pass a `Headers` or a `Map` where an object is asked for.
 * @param {any} headers
 * @returns {Iterable<[string, string | null | undefined]>}
 */
function headerEntries(headers) {
  return headers?.[Symbol.iterator] ? headers : Object.entries(headers ?? {});
}
