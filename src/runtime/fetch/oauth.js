// Tokens from OAuth 2 client credentials, shared between calls.
/** @import { ClientOptions, OAuthClient, Route } from "../model.js" */
import { decodeBytes } from "../calls/decode.js";
import { ApiError } from "../calls/error.js";
import { readToken, tokenRequest } from "../core/oauth.js";
import { own } from "../core/values.js";
import { exchange, locate } from "./exchange.js";

/** @typedef {{ fetched: Promise<string>, token?: string, renewAt: number }} Grant */

/** @type {Route} */
const TOKEN_ROUTE = { call: "the OAuth token request", method: "POST", path: "", read: true };

/**
 * No caller's signal reaches this request, since other calls may be waiting for the same token.
 * @param {string} url
 * @param {OAuthClient} client
 * @param {readonly string[]} scopes
 * @param {ClientOptions} options
 * @returns {Promise<ReturnType<typeof readToken>>}
 */
async function fetchToken(url, client, scopes, options, inBody = false) {
  const settings = { fetch: options.fetch, timeout: options.timeout, retries: options.retries };
  // The secret has no scheme, since the request holds it already. It is named to be kept out of errors.
  const keyring = () => ({ client: client.clientSecret });
  try {
    const reply = await exchange(TOKEN_ROUTE, tokenRequest(url, client, scopes, inBody), settings, {}, keyring);
    return readToken(decodeBytes(TOKEN_ROUTE, 200, "application/json", reply.bytes), Date.now());
  } catch (error) {
    if (inBody || !(error instanceof ApiError) || ![400, 401].includes(error.status)) throw error;
    return fetchToken(url, client, scopes, options, true);
  }
}

/**
 * Gives a function that gives a good token: the one held for the route's scopes, unless it is old or was `rejected`.
 * @param {string} scheme
 * @param {OAuthClient} client
 * @param {string} tokenUrl The document's.
 * @param {ClientOptions} options
 * @returns {(route: Route, baseUrl: string, rejected?: string) => Promise<string>}
 */
export function tokenSource(scheme, client, tokenUrl, options) {
  /** @type {Map<string, Grant>} */
  const grants = new Map();
  return (route, baseUrl, rejected) => {
    const scopes = client.scopes ?? own(route.scopes, scheme) ?? [];
    const key = scopes.join(" ");
    const held = grants.get(key);
    if (held && Date.now() < held.renewAt && !(rejected && held.token === rejected)) return held.fetched;
    const [url] = locate(client.tokenUrl ?? tokenUrl, `${baseUrl}/`);
    const fetched = fetchToken(url, client, scopes, options).then(
      (result) => Object.assign(grant, result).token,
      (error) => {
        grants.delete(key);
        throw error;
      },
    );
    /** @type {Grant} */
    const grant = { fetched, renewAt: Infinity };
    grants.set(key, grant);
    return fetched;
  };
}
