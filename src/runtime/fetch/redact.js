// Errors get logged, so no secret may be in one, even where a server or the platform echoes it.
/** @import { Route, Secrets } from "../model.js" */
import { textDecoder } from "../calls/decode.js";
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

/** @type {(route: Route, reply: { status: number, headers: Headers, bytes?: Uint8Array, hide: Redact }) => ApiError} */
export const apiError = (route, { status, headers, bytes, hide }) => {
  const type = headers.get("content-type") ?? "";
  const safe = new Headers();
  for (const [name, value] of headers) if (name !== "set-cookie") safe.set(name, hide(value));
  return new ApiError(route.call, status, safe, decodeText(route, status, type, hide(textDecoder(type).decode(bytes))));
};

/** @type {(route: Route, cause: any, url: string, hide: Redact) => Error} */
export const connectionError = (route, cause, url, hide) => {
  const reason = String(cause?.cause ?? cause);
  // Some platforms put the URL in their errors.
  const options = hide(url + reason) === url + reason ? { cause } : {};
  return namedError("ConnectionError", `${route.call} failed: ${hide(reason)}`, options);
};
