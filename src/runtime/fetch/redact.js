// Errors get logged, so no secret may be in one, even where a server or the platform echoes it.
/** @import { Route, Settings } from "../model.js" */
import { readText } from "../calls/decode.js";
import { ApiError } from "../calls/error.js";
import { secretForms } from "../core/auth.js";
import { decodeText } from "../core/reply.js";
import { namedError } from "./waiting.js";

/** @typedef {(text: string) => string} Redact */

/**
 * @param {Record<string, string>} secrets
 * @param {Settings} settings Its headers count as secrets where their names suggest it.
 * @returns {Redact}
 */
export function redactor(secrets, { headers, overrides }) {
  return (text) =>
    Object.entries({ ...headers, ...overrides })
      .flatMap(([name, value]) => (value && /auth|key|token|secret|cookie/i.test(name) ? [String(value)] : []))
      .concat(Object.values(secrets))
      .flatMap(secretForms)
      .reduce((redacted, form) => redacted.replaceAll(form, "[redacted]"), text);
}

/**
 * @param {Route} route
 * @param {Response} response
 * @param {Uint8Array} bytes
 * @param {Redact} redact
 */
export function apiError(route, { status, headers }, bytes, redact) {
  const type = headers.get("content-type") ?? "";
  const safe = new Headers();
  headers.forEach((value, name) => name === "set-cookie" || safe.append(name, redact(value)));
  return new ApiError(route.call, status, safe, decodeText(route, status, type, redact(readText(bytes, type))));
}

/**
 * @param {Route} route
 * @param {unknown} cause
 * @param {string} url
 * @param {Redact} redact
 */
export function connectionError(route, cause, url, redact) {
  const { message = cause, cause: inner } = Object(cause);
  const reason = `${message}${inner?.message ? ` (${inner.message})` : ""}`;
  // Some platforms put the URL in their errors.
  const options = redact(url + reason) === url + reason ? { cause } : {};
  return namedError("ConnectionError", `${route.call} failed: ${redact(reason)}`, options);
}
