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
 * @type {(name: string, credential: Credential, tokenUrl: string | undefined, options: ClientOptions) => Source}
 */
const toSource = (name, credential, tokenUrl, options) => {
  if (typeof credential === "string") return tidy(credential);
  if (typeof credential === "function") {
    return async (_route, _baseUrl, rejected) => tidy(await credential({ expired: !!rejected }));
  }
  if ("username" in credential) return `${credential.username}:${credential.password ?? ""}`;
  if (!tokenUrl) throw new TypeError(`auth.${name} takes no clientId`);
  return tokenSource(name, credential, tokenUrl, options);
};

/**
 * Gives each route its keyring.
 * @type {(schemes: Schemes, options: ClientOptions) => (route: Route, baseUrl: string) => Keyring}
 */
export const keyrings = (schemes, options) => {
  /** @type {Record<string, Source>} */
  const sources = Object.create(null);
  for (const [name, credential] of Object.entries(options.auth ?? {})) {
    const scheme = own(schemes, name);
    const known = Object.keys(schemes).join(", ") || "none: use headers";
    if (!scheme) throw new TypeError(`auth.${name} is not a scheme of the API: ${known}`);
    if (credential) sources[name] = toSource(name, credential, scheme.tokenUrl, options);
  }
  return (route, baseUrl) => {
    const chosen = chooseSchemes(route, (name) => sources[name]);
    const fixed = /** @type {Secrets} */ (Object.fromEntries(chosen.map((name) => [name, sources[name]])));
    if (chosen.every((name) => typeof sources[name] === "string")) return fixed;
    return async (rejected) => {
      const secrets = { ...fixed };
      for (const name of chosen) {
        if (typeof sources[name] === "function") secrets[name] = await sources[name](route, baseUrl, rejected?.[name]);
      }
      return secrets;
    };
  };
};
