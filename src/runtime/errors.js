// The errors that a call throws.
import { reasonIn } from "./reply/reason.js";

/** The API answered with a status outside 2xx. */
export class ApiError extends Error {
  name = "ApiError";

  /**
   * @param {string} operation
   * @param {number} status
   * @param {Headers} headers
   * @param {unknown} body
   */
  constructor(operation, status, headers, body) {
    const reason = reasonIn(body, status);
    super(`${operation} failed with ${status}${reason ? `: ${reason}` : ""}`);
    this.operation = operation;
    this.status = status;
    this.headers = headers;
    this.body = body;
  }

  /**
   * @param {string} operation
   * @param {number} status
   */
  is(operation, status) {
    return this.operation === operation && this.status === status;
  }
}

/**
 * An error that callers tell from others by its name.
 * @param {"ConnectionError" | "RedirectError" | "TimeoutError" | "ValidationError"} name
 * @param {string} message
 * @param {ErrorOptions} [options]
 */
export function namedError(name, message, options) {
  return Object.assign(new Error(message, options), { name });
}
