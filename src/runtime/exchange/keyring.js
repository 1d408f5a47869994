// A client's credentials: which of them a route is sent with, and the secrets that they hold.
/** @import { Credential, Credentials, Parts, Request, Route, Secret, Transport } from "../model.js" */
/** @import { Session } from "./session.js" */
import { authorize } from "../request/auth.js";
import { secretsInCredential } from "../secrets/known.js";

/**
 * Gives a credential that changes over time, or nothing while there is none. After a 401, `rejected` is the one that was sent.
 * @typedef {(route: Route, rejected?: string) => Promise<string | undefined>} CredentialSource
 */

/** A token is still masked for this long after it has expired, since an API's clock may differ. */
const TOKEN_GRACE = 3_600_000;
/** An API that rejects every token would otherwise make the list of them grow with each call. */
const MAX_TOKENS = 1000;

export class Keyring {
  #session;
  #tokenSource;
  /** @type {Map<string, string | CredentialSource>} */
  #sources = new Map();
  /** @type {Secret[]} */
  #given = [];
  /** @type {(Secret & { expiresAt: number })[]} */
  #tokens = [];

  /**
   * @param {Session} session
   * @param {Parts} parts
   */
  constructor(session, { tokenSource }) {
    this.#session = session;
    this.#tokenSource = tokenSource;
    for (const [name, credential] of Object.entries(session.options.auth ?? {})) {
      if (credential) this.#sources.set(name, this.#toSource(name, credential));
    }
  }

  /**
   * @param {string} name
   * @param {Credential} credential
   * @returns {string | CredentialSource}
   */
  #toSource(name, credential) {
    if (typeof credential === "function") {
      return async (_route, rejected) => {
        const given = await credential({ expired: Boolean(rejected) });
        if (!given) return undefined;
        if (typeof given !== "string") throw new TypeError(`the function in auth.${name} must give a string`);
        return withoutNewline(given);
      };
    }
    if (typeof credential !== "string" && !(this.#session.schemes[name].type === "basic" && "username" in credential)) {
      const { password, clientSecret } = credential;
      this.#given.push(...[password, clientSecret].flatMap((value) => (value ? [{ value }] : [])));
      if (!this.#tokenSource) throw new TypeError(`auth.${name} takes a string`);
      return this.#tokenSource(this.#session, name, credential);
    }
    const isText = typeof credential === "string";
    const fixed = isText ? withoutNewline(credential) : `${credential.username}:${credential.password ?? ""}`;
    this.#given.push(...secretsInCredential(this.#session.schemes[name], fixed));
    return fixed;
  }

  /**
   * The credentials of the route's first alternative for which all are given.
   * @param {Route} route
   * @param {Transport} transport
   * @param {Credentials} [rejected] Those that the API has just answered with 401.
   * @returns {Promise<Credentials>}
   */
  async credentials(route, transport, rejected) {
    const isGiven = (/** @type {string[]} */ names) => names.length > 0 && names.every((name) => this.#sources.has(name));
    for (const names of route.auth?.filter(isGiven) ?? []) {
      const entries = [];
      for (const name of names) {
        const source = this.#sources.get(name);
        entries.push([name, typeof source === "function" ? await transport.join(source(route, rejected?.[name])) : source]);
      }
      if (entries.every(([, value]) => value !== undefined)) return /** @type {Credentials} */ (Object.fromEntries(entries));
    }
    return {};
  }

  /**
   * @param {string} token
   * @param {number} expiresAt
   */
  rememberToken(token, expiresAt) {
    const recent = this.#tokens.filter((each) => each.expiresAt + TOKEN_GRACE > Date.now());
    this.#tokens = [...recent.slice(1 - MAX_TOKENS), { value: token, expiresAt }];
  }

  /**
   * @param {Request} request
   * @param {Credentials} credentials
   */
  sign(request, credentials) {
    return authorize(request, this.#session.schemes, credentials);
  }

  /**
   * The secrets that the client was given and the tokens that it has fetched, with those in one request's credentials.
   * @param {Credentials} credentials
   */
  secretsWith(credentials) {
    const sent = Object.entries(credentials).flatMap(([name, value]) => secretsInCredential(this.#session.schemes[name], value));
    return [...this.#given, ...this.#tokens, ...sent];
  }
}

/**
 * A secret that was read from a file tends to end in a newline.
 * @param {string} secret
 */
function withoutNewline(secret) {
  return secret.replace(/\r?\n$/, "");
}
