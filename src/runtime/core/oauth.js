// OAuth 2 client credentials.
/** @import { OAuthClient, Request } from "../model.js" */
import { basicHeader } from "./basic.js";
import { encodeForm } from "./form.js";
import { percentEncode } from "./styles.js";
import { dig } from "./values.js";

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
  const authorization = basicHeader(`${percentEncode(clientId)}:${percentEncode(clientSecret)}`);
  const headers = { accept: "application/json", "content-type": "application/x-www-form-urlencoded" };
  const body = encodeForm({
    grant_type: "client_credentials",
    scope: scopes.join(" ") || null,
    ...(inBody && { client_id: clientId, client_secret: clientSecret }),
  });
  return { method: "POST", url, headers: inBody ? headers : { ...headers, authorization }, body, confidential: true };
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
