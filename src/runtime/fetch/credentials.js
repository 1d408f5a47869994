// From the credentials that a client was given to the secrets that are sent.
/** @import { ClientOptions, Keyring, OAuthClient, Route, Schemes } from "../model.js" */
import { decodeBytes } from "../calls/decode.js";
import { ApiError } from "../calls/error.js";
import { chooseSchemes, readToken, tokenRequest } from "../core/auth.js";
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
  const settings = { fetch: options.fetch, timeout: options.timeout, retries: options.retries, signals: [] };
  const hidden = `${client.clientId}:${client.clientSecret}`;
  try {
    const reply = await exchange(TOKEN_ROUTE, tokenRequest(url, client, scopes, inBody), settings, { hidden });
    return readToken(decodeBytes(TOKEN_ROUTE, 200, "application/json", await reply.read()), Date.now());
  } catch (error) {
    if (inBody || !(error instanceof ApiError) || ![400, 401].includes(error.status)) throw error;
    return fetchToken(url, client, scopes, options, true);
  }
}

/**
 * Gives each call its keyring, or nothing if it sends no credentials. Tokens are shared between calls.
 * @param {Schemes} schemes
 * @param {ClientOptions} options
 * @returns {(route: Route, baseUrl: string) => Keyring | undefined}
 */
export function keyrings(schemes, options) {
  const { auth = {} } = options;
  for (const name of Object.keys(auth)) {
    const known = Object.keys(schemes).join(", ") || "none, so pass `headers`";
    if (!own(schemes, name)) throw new TypeError(`auth.${name} is not a security scheme of this API, which has ${known}`);
  }
  /** @type {Map<string, Grant>} */
  const grants = new Map();

  /**
   * @param {string} name
   * @param {Route} route
   * @param {string} baseUrl
   * @param {string} [rejected]
   */
  function secretOf(name, route, baseUrl, rejected) {
    const credential = auth[name] ?? "";
    if (typeof credential === "string") return credential;
    if (typeof credential === "function") return credential({ expired: rejected !== undefined });
    if ("username" in credential) return `${credential.username}:${credential.password ?? ""}`;

    const { scopes = own(route.scopes, name) ?? [], tokenUrl = Object(schemes[name]).tokenUrl } = credential;
    if (!tokenUrl) throw new TypeError(`auth.${name} needs a tokenUrl, or a token in place of client credentials`);
    const key = [name, ...scopes].join(" ");
    const held = grants.get(key);
    if (held && Date.now() < held.renewAt && !(rejected && held.token === rejected)) return held.fetched;
    const fetched = fetchToken(locate(tokenUrl, `${baseUrl}/`)[0], credential, scopes, options).then(
      (result) => Object.assign(grant, result).token,
      (error) => {
        grants.delete(key);
        throw error;
      },
    );
    /** @type {Grant} */
    const grant = { fetched, renewAt: Infinity };
    grants.set(key, grant);
    return grant.fetched;
  }

  return (route, baseUrl) => {
    const names = chooseSchemes(route, (name) => own(auth, name));
    if (names.length === 0) return undefined;
    return async (rejected) => {
      /** @type {[string, string][]} */
      const secrets = [];
      for (const name of names) {
        const secret = await secretOf(name, route, baseUrl, rejected?.[name]);
        if (typeof secret !== "string") throw new TypeError(`auth.${name} gave no string`);
        // A secret read from a file tends to end in a newline.
        secrets.push([name, secret.replace(/\r?\n$/, "")]);
      }
      return Object.fromEntries(secrets);
    };
  };
}
