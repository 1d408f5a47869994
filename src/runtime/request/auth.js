// Where each kind of credential goes in a request.
/** @import { Credentials, Request, Schemes } from "../model.js" */
import { utf8Characters } from "../values.js";
import { addQuery } from "./encode.js";
import { addCookie, headerValue } from "./headers.js";
import { percentEncode } from "./plain.js";

/**
 * The `Authorization` header for `user:password`.
 * @param {string} pair
 */
export function basicHeader(pair) {
  return `Basic ${btoa(utf8Characters(pair))}`;
}

/**
 * A copy of `request` with the credentials in it, or without them if it has left the API's origin.
 * @param {Request} request
 * @param {Schemes} schemes
 * @param {Credentials} credentials
 */
export function authorize(request, schemes, credentials) {
  const signed = { ...request, headers: { ...request.headers } };
  for (const [schemeName, secret] of Object.entries(credentials)) {
    const { type, in: location, name = "authorization", prefix = "Bearer" } = schemes[schemeName];
    if (location === "query") {
      setQueryKey(signed, name, secret);
    } else if (request.foreign) {
      continue;
    } else if (location === "cookie") {
      addCookie(signed, name, `${name}=${secret}`);
    } else if (location === "header") {
      signed.headers[name.toLowerCase()] = headerValue(schemeName, secret);
    } else {
      signed.headers.authorization = headerValue(schemeName, type === "basic" ? basicHeader(secret) : `${prefix} ${secret}`);
    }
  }
  return signed;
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
