// API keys that go in the query or in a cookie.
/** @import { Request, Scheme } from "../model.js" */
import { addQuery } from "./encode.js";
import { addCookie } from "./headers.js";
import { percentEncode } from "./plain.js";

/**
 * @param {Request} request
 * @param {Scheme} scheme
 * @param {string} key
 */
export function addKey(request, { in: location, name = "" }, key) {
  if (location === "query") setQueryKey(request, name, key);
  else if (!request.foreign) addCookie(request, name, `${name}=${key}`);
}

/**
 * Leaves an API key in the query once, or not at all if the request has left the API's origin. A redirect or a link
 * may have copied it from the request before.
 * @param {Request} request
 * @param {string} name
 * @param {string} key
 */
function setQueryKey(request, name, key) {
  const pair = `${percentEncode(name)}=${percentEncode(key)}`;
  const [path, query = ""] = request.url.split(/\?(.*)/s);
  request.url = path;
  for (const each of query.split("&")) {
    if (each !== pair && each !== `${name}=${key}`) addQuery(request, each);
  }
  if (request.foreign) return;
  addQuery(request, pair);
  request.confidential = true;
}
