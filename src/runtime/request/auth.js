// Where each kind of credential goes in a request.
/** @import { Api, Credentials, Request } from "../model.js" */
import { headerValue } from "./headers.js";

/**
 * A copy of `request` with the credentials in it, or without them if it has left the API's origin.
 * @param {Request} request
 * @param {Required<Pick<Api, "schemes" | "parts">>} api
 * @param {Credentials} credentials
 */
export function authorize(request, { schemes, parts }, credentials) {
  const signed = { ...request, headers: { ...request.headers } };
  for (const [schemeName, secret] of Object.entries(credentials)) {
    const { type, in: location = "header", name = "authorization", prefix = "Bearer" } = schemes[schemeName];
    if (location !== "header") {
      parts.addKey(signed, schemes[schemeName], secret);
    } else if (!request.foreign) {
      const value = type === "apiKey" ? secret : type === "basic" ? parts.basicHeader(secret) : `${prefix} ${secret}`;
      signed.headers[name.toLowerCase()] = headerValue(schemeName, value);
    }
  }
  return signed;
}
