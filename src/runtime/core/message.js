// Adding to a request.
/** @import { Request } from "../model.js" */

/**
 * `value`, if a header can carry it. The message leaves it out, since it may be a secret.
 * @param {string} name
 * @param {string} value
 */
export function headerValue(name, value) {
  if (/[^\t -~\x80-\xff]/.test(value)) throw new TypeError(`${name} is not a valid header value`);
  return value;
}

/**
 * @param {Request} request
 * @param {string} query
 */
export function addQuery(request, query) {
  if (query) request.url += (request.url.includes("?") ? "&" : "?") + query;
}
