// OAuth 2 client credentials.
/** @import { OAuthClient, Request } from "../model.js" */
import { basicHeader } from "./basic.js";
import { encodeForm } from "./form.js";
import { percentEncode } from "./styles.js";
import { own } from "./values.js";

/**
 * OAuth 2's request for a token by client credentials. Servers must take them as basic
 * authentication, yet some only read the body.
 * @type {(url: string, client: OAuthClient, scopes: readonly string[], inBody: boolean) => Request}
 */
export const tokenRequest = (url, { clientId, clientSecret }, scopes, inBody) => ({
  method: "POST",
  url,
  headers: {
    accept: "application/json",
    "content-type": "application/x-www-form-urlencoded",
    ...(!inBody && { authorization: basicHeader(`${percentEncode(clientId)}:${percentEncode(clientSecret)}`) }),
  },
  body: encodeForm({
    grant_type: "client_credentials",
    scope: scopes.join(" ") || undefined,
    ...(inBody && { client_id: clientId, client_secret: clientSecret }),
  }),
  confidential: true,
});

/**
 * The token in a token endpoint's reply, and the time, shortly before it expires, to get another.
 * @type {(data: unknown, now: number) => { token: string, renewAt: number }}
 */
export const readToken = (data, now) => {
  const token = own(data, "access_token");
  if (typeof token !== "string" || !token) throw new Error("the API gave no access_token");
  const lifetime = 1000 * +(own(data, "expires_in") ?? 3600);
  return { token, renewAt: now + lifetime - Math.min(lifetime / 10, 60_000) };
};
