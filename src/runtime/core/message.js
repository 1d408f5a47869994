// Adding to a request.
/** @import { Request } from "../model.js" */

/**
 * `value`, if a header can carry it. The message leaves it out, since it may be a secret.
 * @type {(name: string, value: string) => string}
 */
export const headerValue = (name, value) => {
  if (/[^\t -~\x80-\xff]/.test(value)) throw new TypeError(`${name} is not a valid header value`);
  return value;
};

/** @type {(request: Request, query: string) => void} */
export const addQuery = (request, query) => {
  if (query) request.url += (request.url.includes("?") ? "&" : "?") + query;
};
