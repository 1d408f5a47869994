// From the credentials that a client was given to the secrets that are sent.
/** @import { ClientOptions, Credential, Keyring, Route, Schemes, Secrets } from "../model.js" */
import { chooseSchemes } from "../core/auth.js";
import { own } from "../core/values.js";
import { tokenSource } from "./oauth.js";

/** @typedef {string | ((route: Route, baseUrl: string, rejected?: string) => Promise<string>)} Source */

/**
 * A secret read from a file tends to end in a newline.
 * @type {(secret: string) => string}
 */
const tidy = (secret) => secret.replace(/\r?\n$/, "");

/**
 * A credential as the secret itself, or as a way to get one.
 * @param {string} name
 * @param {Credential} credential
 * @param {{ tokenUrl?: string }} scheme
 * @param {ClientOptions} options
 * @returns {Source}
 */
function toSource(name, credential, { tokenUrl }, options) {
  if (typeof credential === "string") return tidy(credential);
  if (typeof credential === "function") {
    return async (_route, _baseUrl, rejected) => tidy(await credential({ expired: !!rejected }));
  }
  if ("username" in credential) return `${credential.username}:${credential.password ?? ""}`;
  if (!tokenUrl) throw new TypeError(`auth.${name} takes no client credentials`);
  return tokenSource(name, credential, tokenUrl, options);
}

/**
 * Gives each route its keyring.
 * @param {Schemes} schemes
 * @param {ClientOptions} options
 * @returns {(route: Route, baseUrl: string) => Keyring}
 */
export function keyrings(schemes, options) {
  /** @type {Record<string, Source>} */
  const sources = Object.create(null);
  for (const [name, credential] of Object.entries(options.auth ?? {})) {
    const scheme = own(schemes, name);
    const known = Object.keys(schemes).join(", ") || "none: use headers";
    if (!scheme) throw new TypeError(`auth.${name} is not a scheme of this API, which has ${known}`);
    if (credential) sources[name] = toSource(name, credential, Object(scheme), options);
  }
  return (route, baseUrl) => {
    /** @type {[string, Source][]} */
    const chosen = chooseSchemes(route, (name) => sources[name]).map((name) => [name, sources[name]]);
    const fixed = /** @type {Secrets} */ (Object.fromEntries(chosen));
    if (chosen.every(([, source]) => typeof source === "string")) return () => fixed;
    return async (rejected) => {
      const secrets = { ...fixed };
      for (const [name, source] of chosen) {
        if (typeof source !== "string") secrets[name] = await source(route, baseUrl, rejected?.[name]);
      }
      return secrets;
    };
  };
}
