// Errors get logged, so no secret may be in one, even where a server or the platform echoes it.
/** @import { Route, Secrets } from "../model.js" */
import { readText } from "../calls/decode.js";
import { ApiError } from "../calls/error.js";
import { decodeText } from "../core/reply.js";
import { percentEncode } from "../core/styles.js";

/** @typedef {(text: string) => string} Redact */

/**
 * `headers` are those that were sent. Their names tell which are secret.
 * @type {(text: string, secrets: Secrets, headers: Record<string, string>) => string}
 */
export const redact = (text, secrets, headers) =>
  Object.keys(headers)
    .filter((name) => /auth|(?<!potency-)key|token|secret|cookie/.test(name))
    .map((name) => headers[name])
    .concat(Object.values(secrets))
    // What follows a user's name or a scheme's, or a key that stands in for a user's name.
    .flatMap((secret) => [secret, secret.replace(/^.*?[: ](?=.)|:$/, "")])
    // A very short one would match anything.
    .filter((secret) => secret.length > 3)
    .flatMap((secret) => [percentEncode(secret), JSON.stringify(secret).slice(1, -1), secret])
    .reduce((redacted, form) => redacted.replaceAll(form, "[redacted]"), text);

/** @type {(name: string, message: string, options?: ErrorOptions) => Error} */
export const namedError = (name, message, options) => Object.assign(new Error(message, options), { name });

/** @type {(route: Route, response: Response, bytes: Uint8Array | undefined, hide: Redact) => ApiError} */
export const apiError = (route, { status, headers }, bytes, hide) => {
  const type = headers.get("content-type") ?? "";
  const safe = new Headers();
  headers.forEach((value, name) => name === "set-cookie" || safe.append(name, hide(value)));
  return new ApiError(route.call, status, safe, decodeText(route, status, type, hide(readText(bytes, type))));
};

/** @type {(route: Route, cause: unknown, url: string, hide: Redact) => Error} */
export const connectionError = (route, cause, url, hide) => {
  const reason = String(Object(cause).cause ?? cause);
  // Some platforms put the URL in their errors.
  const options = hide(url + reason) === url + reason ? { cause } : {};
  return namedError("ConnectionError", `${route.call} failed: ${hide(reason)}`, options);
};
