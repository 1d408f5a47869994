// Tokens from OAuth 2 client credentials, shared between calls.
/** @import { ClientOptions, OAuthClient, Route } from "../model.js" */
import { decoder } from "../calls/decode.js";
import { readToken, tokenRequest } from "../core/oauth.js";
import { own } from "../core/values.js";
import { exchange, locate } from "./exchange.js";

/** @typedef {{ fetched: Promise<string>, token?: string, renewAt: number }} Grant */

/**
 * Gives a function that gives a good token: the one held for the route's scopes, unless it is old or was `rejected`.
 * @param {string} scheme
 * @param {OAuthClient} client
 * @param {string} tokenUrl The document's.
 * @param {ClientOptions} options
 * @returns {(route: Route, baseUrl: string, rejected?: string) => Promise<string>}
 */
export const tokenSource = (scheme, client, tokenUrl, options) => {
  /** @type {Record<string, Grant | undefined>} */
  const grants = Object.create(null);

  /** @type {(url: string, scopes: readonly string[], inBody: boolean) => Promise<ReturnType<typeof readToken>>} */
  const fetchToken = async (url, scopes, inBody) => {
    const route = /** @type {Route} */ ({ call: "the token request", read: true });
    // No caller's signal reaches this request, since other calls may be waiting for the same token.
    const settings = { timeout: options.timeout, retries: options.retries, fetch: options.fetch };
    // The secret has no scheme, since the request holds it already. It is named to be kept out of errors.
    const secrets = { token: client.clientSecret };
    try {
      const reply = await exchange(route, tokenRequest(url, client, scopes, inBody), settings, {}, secrets);
      return readToken(decoder(route, reply.status, "application/json")(reply.bytes), Date.now());
    } catch (/** @type {any} */ error) {
      if (inBody || !/40[01]/.test(error?.status)) throw error;
      return fetchToken(url, scopes, true);
    }
  };

  return (route, baseUrl, rejected) => {
    const scopes = client.scopes ?? own(route.scopes, scheme) ?? [];
    const key = scopes.join(" ");
    const held = grants[key];
    if (held && Date.now() < held.renewAt && (!rejected || held.token !== rejected)) return held.fetched;
    const fetched = fetchToken(locate(client.tokenUrl ?? tokenUrl, `${baseUrl}/`)[0], scopes, false).then(
      (result) => Object.assign(grant, result).token,
      (error) => {
        delete grants[key];
        throw error;
      },
    );
    /** @type {Grant} */
    const grant = (grants[key] = { fetched, renewAt: Infinity });
    return fetched;
  };
};
