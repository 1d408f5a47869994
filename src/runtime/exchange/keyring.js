// A client's credentials: which of them a route is sent with, and the secrets that they hold.
/** @import { Credential, Credentials, Request, Route, Secret, SendOnce, Transport } from "../model.js" */
/** @import { Session } from "./session.js" */
import { authorize } from "../request/auth.js";
import { secretsInHeader } from "../secrets/known.js";
import { canResend } from "./send.js";

/**
 * Gives a credential that changes over time, or nothing while there is none. After a 401, `rejected` is the one that was sent.
 * @typedef {(route: Route, rejected?: string) => Promise<string | undefined>} CredentialSource
 */

export class Keyring {
  #session;
  /** @type {Map<string, string | CredentialSource>} */
  #sources = new Map();
  /** @type {Secret[]} */
  #given = [];
  /**
   * The OAuth tokens that the client has fetched lately.
   * @type {(Secret & { expiresAt: number })[]}
   */
  tokens = [];

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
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
      const { tokenSource } = this.#session.parts;
      if (!tokenSource) throw new TypeError(`auth.${name} takes a string`);
      return tokenSource(this.#session, name, credential);
    }
    const isText = typeof credential === "string";
    const fixed = isText ? withoutNewline(credential) : `${credential.username}:${credential.password ?? ""}`;
    this.#given.push(...this.#secretsIn(name, fixed));
    return fixed;
  }

  /**
   * Wraps `sendOnce` for one call, so that it sends the route's credentials and renews them once if they are refused.
   * @param {Route} route
   * @param {Transport} transport
   * @param {SendOnce} sendOnce
   * @returns {Promise<SendOnce>}
   */
  async withCredentials(route, transport, sendOnce) {
    let credentials = await this.#credentials(route, transport);
    let hasRenewed = false;
    const sendSigned = (/** @type {Request} */ request) => sendOnce(authorize(request, this.#session, credentials), credentials);

    return async (request) => {
      const outcome = await sendSigned(request);
      if (outcome.reply?.status !== 401 || hasRenewed || request.foreign) return outcome;
      const rejected = credentials;
      credentials = await this.#credentials(route, transport, rejected);
      hasRenewed = true;
      // A request refused with 401 was not carried out, so even a write may go again with a new token.
      const isNew = Object.keys(credentials).some((name) => credentials[name] !== rejected[name]);
      return isNew && canResend(request) ? sendSigned(request) : outcome;
    };
  }

  /**
   * The credentials of the route's first alternative for which all are given.
   * @param {Route} route
   * @param {Transport} transport
   * @param {Credentials} [rejected] Those that the API has just answered with 401.
   * @returns {Promise<Credentials>}
   */
  async #credentials(route, transport, rejected) {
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
   * @param {string} scheme
   * @param {string} credential
   */
  #secretsIn(scheme, credential) {
    const { type, name = "authorization" } = this.#session.schemes[scheme];
    return type === "basic" ? this.#session.parts.secretsInBasic(credential) : secretsInHeader(name, credential);
  }

  /**
   * The secrets that the client was given and the tokens that it has fetched, with those in one request's credentials.
   * @param {Credentials} credentials
   */
  secretsWith(credentials) {
    const sent = Object.entries(credentials).flatMap(([name, value]) => this.#secretsIn(name, value));
    return [...this.#given, ...this.tokens, ...sent];
  }
}

/**
 * A secret that was read from a file tends to end in a newline.
 * @param {string} secret
 */
function withoutNewline(secret) {
  return secret.replace(/\r?\n$/, "");
}
