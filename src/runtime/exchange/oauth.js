// Tokens from OAuth 2 client credentials, shared between calls.
/** @import { OAuthClient, Request, Route, Transport } from "../model.js" */
/** @import { CredentialSource, Session } from "./session.js" */
import { ApiError } from "../errors.js";
import { parseOrKeep } from "../json.js";
import { basicHeader } from "../request/auth.js";
import { encodeForm } from "../request/body.js";
import { percentEncode } from "../request/styles.js";
import { own } from "../values.js";
import { resolveUrl } from "./redirect.js";
import { send } from "./send.js";

/**
 * Asking for a token changes nothing, so it is retried as a read is.
 * @type {Route}
 */
export const TOKEN_ROUTE = { call: "the token request", method: "POST", path: "", read: true };

/** @typedef {{ fetched: Promise<string>, token?: string, renewAt: number }} Grant */

/**
 * Gives the token that is held for a route's scopes, and fetches another if that one is old or was rejected.
 * @param {Session} session
 * @param {string} scheme
 * @param {OAuthClient} client
 * @param {string} tokenUrl It may be relative to the API's URL.
 * @returns {CredentialSource}
 */
export function tokenSource(session, scheme, client, tokenUrl) {
  /** @type {Map<string, Grant>} */
  const grants = new Map();

  /**
   * @param {string} url
   * @param {string} scope
   */
  const fetchGrant = (url, scope) => {
    const remember = (/** @type {{ token: string, lifetime: number }} */ { token, lifetime }) => {
      session.rememberToken(token, Date.now() + lifetime);
      grant.token = token;
      grant.renewAt = Date.now() + lifetime - Math.min(lifetime / 10, 60_000);
      return token;
    };
    const forget = (/** @type {unknown} */ error) => {
      grants.delete(scope);
      throw error;
    };
    const fetched = session.inBackground((transport) => fetchToken(session, transport, url, client, scope));
    /** @type {Grant} */
    const grant = { fetched: fetched.then(remember, forget), renewAt: Infinity };
    grants.set(scope, grant);
    return grant;
  };

  return (route, rejected) => {
    const scope = (client.scopes ?? own(route.scopes, scheme) ?? []).join(" ");
    const held = grants.get(scope);
    if (held && Date.now() < held.renewAt && (!rejected || held.token !== rejected)) return held.fetched;
    return fetchGrant(resolveUrl(tokenUrl, `${session.baseUrl(route).replace(/\/+$/, "")}/`).href, scope).fetched;
  };
}

/**
 * @param {Session} session
 * @param {Transport} transport
 * @param {string} url
 * @param {OAuthClient} client
 * @param {string} scope
 */
async function fetchToken(session, transport, url, client, scope) {
  const ask = (/** @type {boolean} */ inBody) =>
    send(session, TOKEN_ROUTE, tokenRequest(url, client, scope, inBody), { transport, retries: session.options.retries });
  // Servers must take the client as basic authentication, yet some only read the body.
  const reply = await ask(false).catch((error) => {
    if (error instanceof ApiError && (error.status === 400 || error.status === 401)) return ask(true);
    throw error;
  });

  const data = parseOrKeep((await reply.body()).text("utf-8"));
  const token = own(data, "access_token");
  if (typeof token !== "string" || !token) throw new Error("the token endpoint gave no access_token");
  return { token, lifetime: 1000 * (Number(own(data, "expires_in") ?? 3600) || 0) };
}

/**
 * @param {string} url
 * @param {OAuthClient} client
 * @param {string} scope
 * @param {boolean} inBody
 * @returns {Request}
 */
function tokenRequest(url, { clientId, clientSecret }, scope, inBody) {
  const headers = { accept: "application/json", "content-type": "application/x-www-form-urlencoded" };
  const fields = { grant_type: "client_credentials", scope: scope || undefined };
  const request = { method: "POST", url, headers, confidential: true };
  if (inBody) return { ...request, body: encodeForm({ ...fields, client_id: clientId, client_secret: clientSecret }) };
  const authorization = basicHeader(`${percentEncode(clientId)}:${percentEncode(clientSecret)}`);
  return { ...request, headers: { ...headers, authorization }, body: encodeForm(fields) };
}
