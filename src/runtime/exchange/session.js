// What all the calls of one client share: where they go, their credentials, and the secrets to keep out of sight.
/** @import { Api, Credentials, Route, Secret, SessionOptions, Transport } from "../model.js" */
import { isCredentialName, secretsInHeader } from "../secrets/known.js";
import { own } from "../values.js";

export class Session {
  /**
   * @param {Pick<Api, "server" | "schemes" | "parts">} api
   * @param {SessionOptions} options
   * @param {<T>(work: (transport: Transport) => Promise<T>) => Promise<T>} inBackground Does work that several calls may
   *   wait for, on a transport that none of them can cancel.
   */
  constructor({ server, schemes = {}, parts }, options, inBackground) {
    this.server = server;
    this.schemes = schemes;
    this.parts = parts;
    this.options = options;
    this.inBackground = inBackground;
    for (const name of Object.keys(options.auth ?? {})) {
      if (own(schemes, name)) continue;
      throw new TypeError(`auth.${name} is not a scheme of the API: ${Object.keys(schemes).join(", ") || "none: use headers"}`);
    }
    /** @type {import("./keyring.js").Keyring | undefined} */
    this.keyring = parts.Keyring && new parts.Keyring(this);
  }

  /** @param {Pick<Route, "server">} route */
  baseUrl({ server = this.server }) {
    return String(this.options.baseUrl ?? this.parts.fillServer?.(server, this.options) ?? server?.url ?? "");
  }

  /** The secrets that the client was given, and the tokens that it has fetched. */
  get secrets() {
    return new this.parts.Secrets(this.secretsOf({}, {}));
  }

  /**
   * The client's secrets, with those that one request was sent with.
   * @param {Credentials} credentials
   * @param {Record<string, string>} headers
   * @returns {Secret[]}
   */
  secretsOf(credentials, headers) {
    const ofHeaders = Object.entries(headers).flatMap(([name, value]) => (isCredentialName(name) ? secretsInHeader(name, value) : []));
    return [...(this.options.secrets ?? []), ...(this.keyring?.secretsWith(credentials) ?? []), ...ofHeaders];
  }
}
