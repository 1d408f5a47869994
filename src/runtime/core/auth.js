// Which credentials a request gets, and where they go.
/** @import { Request, Route, Schemes } from "../model.js" */
import { basicHeader } from "./basic.js";
import { addCookies } from "./cookies.js";
import { headerValue } from "./message.js";
import { setQueryKey } from "./query-key.js";

/**
 * The first of the route's alternatives whose credentials are all given.
 * @type {(route: Route, isGiven: (scheme: string) => unknown) => string[]}
 */
export const chooseSchemes = (route, isGiven) =>
  route.auth?.find((names) => names.length > 0 && names.every(isGiven)) ?? [];

/**
 * A copy of `request` with the secrets in it, or without them if it has left the API's origin.
 * @param {Request} request
 * @param {Schemes} schemes
 * @param {Record<string, string>} secrets By scheme. For basic, `user:password`.
 */
export function authorize(request, schemes, secrets) {
  const signed = { ...request, headers: { ...request.headers } };
  for (const [key, secret] of Object.entries(secrets)) {
    const scheme = schemes[key];
    if (scheme?.type === "apiKey" && scheme.in === "query") {
      setQueryKey(signed, scheme.name, secret);
    } else if (request.foreign || !scheme) {
      continue;
    } else if (scheme.type !== "apiKey") {
      const prefix = scheme.type === "token" ? scheme.prefix : "Bearer";
      const value = scheme.type === "basic" ? basicHeader(secret) : `${prefix} ${secret}`;
      signed.headers.authorization = headerValue(key, value);
    } else if (scheme.in === "cookie") {
      addCookies(signed, scheme.name, secret, { style: "cookie" });
    } else {
      signed.headers[scheme.name.toLowerCase()] = headerValue(key, secret);
    }
  }
  return signed;
}
