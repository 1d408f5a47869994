// Which credentials a request gets, and where they go.
/** @import { Request, Route, Schemes, Secrets } from "../model.js" */
import { basicHeader } from "./basic.js";
import { addCookies } from "./cookies.js";
import { headerValue } from "./message.js";
import { setQueryKey } from "./query-key.js";

/**
 * The first of the route's alternatives whose credentials are all given.
 * @type {(route: Route, isGiven: (scheme: string) => unknown) => string[]}
 */
export const chooseSchemes = (route, isGiven) => route.auth?.find((names) => names.length && names.every(isGiven)) ?? [];

/**
 * `request` with the secrets in it, or without them if it has left the API's origin. It is not changed itself.
 * For basic authentication, a secret is `user:password`.
 * @type {(request: Request, schemes: Schemes, secrets: Secrets) => Request}
 */
export const authorize = (request, schemes, secrets) => {
  for (const key of Object.keys(secrets)) {
    const secret = secrets[key];
    const { type, in: location, name = "authorization", prefix = "Bearer" } = schemes[key] ?? {};
    request = { ...request, headers: { ...request.headers } };
    if (location === "query") {
      setQueryKey(request, name, secret);
    } else if (request.foreign || !type) {
      continue;
    } else if (location === "cookie") {
      addCookies(request, name, secret, { style: "cookie" });
    } else {
      const value = location ? secret : type === "basic" ? basicHeader(secret) : `${prefix} ${secret}`;
      request.headers[name.toLowerCase()] = headerValue(key, value);
    }
  }
  return request;
};
