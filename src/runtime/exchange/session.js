// What all the calls of one client share: where they go, their credentials, and the secrets to keep out of sight.
/** @import { Api, Credential, Credentials, Route, Secret, SessionOptions, Transport } from "../model.js" */
import { PLACEHOLDER } from "../request/encode.js";
import { isCredentialName, secretsInCredential, secretsInHeader } from "../secrets/known.js";
import { Secrets } from "../secrets/redact.js";
import { own } from "../values.js";
import { tokenSource } from "./oauth.js";

/**
 * Gives a credential that changes over time, or nothing while there is none. After a 401, `rejected` is the one that was sent.
 * @typedef {(route: Route, rejected?: string) => Promise<string | undefined>} CredentialSource
 */

/** A token is still masked for this long after it has expired, since an API's clock may differ. */
const TOKEN_GRACE = 3_600_000;
/** An API that rejects every token would otherwise make the list of them grow with each call. */
const MAX_TOKENS = 1000;

export class Session {
  #server;
  /** @type {Map<string, string | CredentialSource>} */
  #sources = new Map();
  /** @type {Secret[]} */
  #given;
  /** @type {(Secret & { expiresAt: number })[]} */
  #tokens = [];

  /**
   * @param {Pick<Api, "server" | "schemes">} api
   * @param {SessionOptions} options
   * @param {<T>(work: (transport: Transport) => Promise<T>) => Promise<T>} inBackground Does work that several calls may
   *   wait for, on a transport that none of them can cancel.
   */
  constructor({ server, schemes = {} }, options, inBackground) {
    this.#server = server;
    this.#given = [...(options.secrets ?? [])];
    this.schemes = schemes;
    this.options = options;
    this.inBackground = inBackground;
    for (const [name, credential] of Object.entries(options.auth ?? {})) {
      if (!own(schemes, name)) {
        throw new TypeError(`auth.${name} is not a scheme of the API: ${Object.keys(schemes).join(", ") || "none: use headers"}`);
      }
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
    if (typeof credential !== "string" && !(this.schemes[name].type === "basic" && "username" in credential)) {
      const { password, clientSecret } = credential;
      this.#given.push(...[password, clientSecret].flatMap((value) => (value ? [{ value }] : [])));
      return tokenSource(this, name, credential);
    }
    const isText = typeof credential === "string";
    const fixed = isText ? withoutNewline(credential) : `${credential.username}:${credential.password ?? ""}`;
    this.#given.push(...secretsInCredential(this.schemes[name], fixed));
    return fixed;
  }

  /** @param {Pick<Route, "server">} route */
  baseUrl(route) {
    const { baseUrl, serverVariables } = this.options;
    if (baseUrl != null) return String(baseUrl);
    const { url = "", variables } = route.server ?? this.#server ?? {};
    return url.replace(PLACEHOLDER, (whole, name) => own(serverVariables, name) ?? own(variables, name)?.default ?? whole);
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

  /** The secrets that the client was given, and the tokens that it has fetched. */
  get secrets() {
    return new Secrets([...this.#given, ...this.#tokens]);
  }

  /**
   * The client's secrets, with those that one request was sent with.
   * @param {Credentials} credentials
   * @param {Record<string, string>} headers
   */
  secretsOf(credentials, headers) {
    const ofSchemes = Object.entries(credentials).flatMap(([name, value]) => secretsInCredential(this.schemes[name], value));
    const named = Object.entries(headers).filter(([name]) => isCredentialName(name));
    const ofHeaders = named.flatMap(([name, value]) => secretsInHeader(name, value));
    return new Secrets([...this.#given, ...this.#tokens, ...ofSchemes, ...ofHeaders]);
  }
}

/**
 * A secret that was read from a file tends to end in a newline.
 * @param {string} secret
 */
function withoutNewline(secret) {
  return secret.replace(/\r?\n$/, "");
}
