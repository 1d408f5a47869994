// Tokens from OAuth 2's flows for client credentials and for passwords, shared between calls.
/** @import { OAuthClient, Parts, Request, Route, Transport } from "../model.js" */
/** @import { CredentialSource, Keyring } from "./keyring.js" */
/** @import { Session } from "./session.js" */
import { ApiError } from "../errors.js";
import { parseOrKeep } from "../json.js";
import { basicHeader } from "../request/basic.js";
import { encodeForm } from "../request/body.js";
import { percentEncode } from "../request/plain.js";
import { own } from "../values.js";
import { resolveUrl } from "./redirect.js";
import { send } from "./send.js";

/**
 * Asking for a token changes nothing, so it is retried as a read is.
 * @type {Route}
 */
export const TOKEN_ROUTE = { call: "the token request", method: "POST", path: "", read: true, parts: /** @type {Parts} */ ({}) };

/** A token is still masked for this long after it has expired, since an API's clock may differ. */
const TOKEN_GRACE = 3_600_000;
/** An API that rejects every token would otherwise make the list of them grow with each call. */
const MAX_TOKENS = 1000;

/** @typedef {{ fetched: Promise<string>, token?: string, renewAt: number }} Grant */

/**
 * Gives the token that is held for a route's scopes, and fetches another if that one is old or was rejected.
 * @param {Session} session
 * @param {string} scheme
 * @param {OAuthClient} client
 * @returns {CredentialSource}
 */
export function tokenSource(session, scheme, client) {
  const isUser = client.username !== undefined;
  const tokenUrl = client.tokenUrl ?? session.schemes[scheme][isUser ? "passwordUrl" : "tokenUrl"];
  if (!tokenUrl) throw new TypeError(`auth.${scheme} takes no ${isUser ? "username" : "clientId"} without a tokenUrl`);
  /** @type {Map<string, Grant>} */
  const grants = new Map();

  /**
   * @param {string} url
   * @param {string} scope
   */
  const fetchGrant = (url, scope) => {
    const remember = (/** @type {{ token: string, lifetime: number }} */ { token, lifetime }) => {
      if (session.keyring) rememberToken(session.keyring, token, Date.now() + lifetime);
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
    // A relative URL belongs to the API's server, and not to one that a single operation names.
    const baseUrl = session.baseUrl({}) || session.baseUrl(route);
    return fetchGrant(resolveUrl(tokenUrl, `${baseUrl.replace(/\/+$/, "")}/`).href, scope).fetched;
  };
}

/**
 * @param {Keyring} keyring
 * @param {string} token
 * @param {number} expiresAt
 */
function rememberToken(keyring, token, expiresAt) {
  const recent = keyring.tokens.filter((each) => each.expiresAt + TOKEN_GRACE > Date.now());
  keyring.tokens = [...recent.slice(1 - MAX_TOKENS), { value: token, expiresAt }];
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
    const isRefused = error instanceof ApiError && (error.status === 400 || error.status === 401);
    // Trying a wrong password twice would bring its account's lockout nearer.
    if (isRefused && client.clientSecret && own(error.body, "error") !== "invalid_grant") return ask(true);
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
function tokenRequest(url, { clientId, clientSecret, username, password }, scope, inBody) {
  const headers = { accept: "application/json", "content-type": "application/x-www-form-urlencoded" };
  const grantType = username === undefined ? "client_credentials" : "password";
  const fields = { grant_type: grantType, username, password, scope: scope || undefined };
  const request = { method: "POST", url, headers, confidential: true };
  if (inBody || !clientId || !clientSecret) {
    return { ...request, body: encodeForm({ ...fields, client_id: clientId, client_secret: clientSecret }) };
  }
  const authorization = basicHeader(`${percentEncode(clientId)}:${percentEncode(clientSecret)}`);
  return { ...request, headers: { ...headers, authorization }, body: encodeForm(fields) };
}
