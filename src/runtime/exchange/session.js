// What all the calls of one client share: where they go, their credentials, and the secrets to keep out of sight.
/** @import { Api, Credentials, Route, SessionOptions, Transport } from "../model.js" */
import { PLACEHOLDER } from "../request/encode.js";
import { isCredentialName, secretsInHeader } from "../secrets/known.js";
import { Secrets } from "../secrets/redact.js";
import { own } from "../values.js";

export class Session {
  #server;

  /**
   * @param {Pick<Api, "server" | "schemes" | "parts">} api
   * @param {SessionOptions} options
   * @param {<T>(work: (transport: Transport) => Promise<T>) => Promise<T>} inBackground Does work that several calls may
   *   wait for, on a transport that none of them can cancel.
   */
  constructor({ server, schemes = {}, parts }, options, inBackground) {
    this.#server = server;
    this.schemes = schemes;
    this.options = options;
    this.inBackground = inBackground;
    const unknown = Object.keys(options.auth ?? {}).find((name) => !own(schemes, name));
    if (unknown !== undefined) {
      throw new TypeError(`auth.${unknown} is not a scheme of the API: ${Object.keys(schemes).join(", ") || "none: use headers"}`);
    }
    /** @type {import("./keyring.js").Keyring | undefined} */
    this.keyring = parts.Keyring && new parts.Keyring(this, parts);
  }

  /** @param {Pick<Route, "server">} route */
  baseUrl(route) {
    const { baseUrl, serverVariables } = this.options;
    if (baseUrl != null) return String(baseUrl);
    const { url = "", variables } = route.server ?? this.#server ?? {};
    return url.replace(PLACEHOLDER, (whole, name) => own(serverVariables, name) ?? own(variables, name)?.default ?? whole);
  }

  /** The secrets that the client was given, and the tokens that it has fetched. */
  get secrets() {
    return this.secretsOf({}, {});
  }

  /**
   * The client's secrets, with those that one request was sent with.
   * @param {Credentials} credentials
   * @param {Record<string, string>} headers
   */
  secretsOf(credentials, headers) {
    const named = Object.entries(headers).filter(([name]) => isCredentialName(name));
    const ofHeaders = named.flatMap(([name, value]) => secretsInHeader(name, value));
    return new Secrets([...(this.options.secrets ?? []), ...(this.keyring?.secretsWith(credentials) ?? []), ...ofHeaders]);
  }
}
