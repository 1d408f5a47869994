// Which credentials a request gets, and where they go.
/** @import { OAuthClient, Request, Route, Schemes } from "../model.js" */
import { encodeForm } from "./body.js";
import { addCookie, addQuery, headerValue } from "./request.js";
import { joinPair, percentEncode } from "./styles.js";
import { dig } from "./values.js";

/**
 * Base64 of the UTF-8 of `text`. Plain ECMAScript has neither.
 * @param {string} text
 */
function base64(text) {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const bits = encodeURIComponent(text).replace(/%(..)|./g, (ascii, hex) =>
    (hex ? parseInt(hex, 16) : ascii.charCodeAt(0)).toString(2).padStart(8, "0"),
  );
  const digits = bits.replace(/.{1,6}/g, (group) => alphabet[parseInt(group.padEnd(6, "0"), 2)]);
  return digits + "=".repeat(-digits.length & 3);
}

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
    if (scheme.type === "apiKey" && scheme.in === "query") {
      // A redirect or a link may have copied the key from the request before.
      const pair = joinPair([percentEncode(scheme.name), percentEncode(secret)]);
      const [path, query] = signed.url.split(/\?(.*)/);
      signed.url = path;
      for (const each of query?.split("&") ?? []) {
        if (each !== pair && each !== joinPair([scheme.name, secret])) addQuery(signed, each);
      }
      signed.confidential = true;
      if (!request.foreign) addQuery(signed, pair);
    } else if (request.foreign) {
      continue;
    } else if (scheme.type !== "apiKey") {
      const prefix = scheme.type === "token" ? scheme.prefix : "Bearer";
      const value = scheme.type === "basic" ? `Basic ${base64(secret)}` : `${prefix} ${secret}`;
      signed.headers.authorization = headerValue(key, value);
    } else if (scheme.in === "cookie") {
      addCookie(signed, scheme.name, secret);
    } else {
      signed.headers[scheme.name.toLowerCase()] = headerValue(key, secret);
    }
  }
  return signed;
}

/**
 * The forms in which a server might echo a secret. Very short ones are left out, as they match anything.
 * @param {string} secret
 */
export function secretForms(secret) {
  // What follows a user's name or a scheme's, or a key that stands in for a user's name.
  const parts = [secret, secret.replace(/^.*?[: ](?=.)|:$/, "")].filter((part) => part.length > 3);
  return parts.flatMap((part) => [base64(part), percentEncode(part), JSON.stringify(part).slice(1, -1), part]);
}

/**
 * OAuth 2's request for a token by client credentials. Servers must take them as basic
 * authentication, yet some only read the body.
 * @param {string} url
 * @param {OAuthClient} client
 * @param {readonly string[]} scopes
 * @param {boolean} inBody
 * @returns {Request}
 */
export function tokenRequest(url, { clientId, clientSecret }, scopes, inBody) {
  const basic = `Basic ${base64(`${percentEncode(clientId)}:${percentEncode(clientSecret)}`)}`;
  const headers = { accept: "application/json", "content-type": "application/x-www-form-urlencoded" };
  const body = encodeForm({
    grant_type: "client_credentials",
    scope: scopes.join(" ") || null,
    ...(inBody && { client_id: clientId, client_secret: clientSecret }),
  });
  return { method: "POST", url, headers: inBody ? headers : { ...headers, authorization: basic }, body, confidential: true };
}

/**
 * The token in a token endpoint's reply, and the time, shortly before it expires, to get another.
 * @param {unknown} data
 * @param {number} now
 */
export function readToken(data, now) {
  const token = dig(data, ["access_token"]);
  if (typeof token !== "string" || !token) throw new Error("the token endpoint gave no access_token");
  const lifetime = Number(dig(data, ["expires_in"]) ?? 3600) * 1000;
  return { token, renewAt: now + lifetime - Math.min(lifetime / 10, 60_000) };
}
