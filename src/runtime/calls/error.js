/** @import { HeaderReader } from "../model.js" */
import { dig } from "../core/values.js";

/** Where APIs put the sentence that explains a failure. */
const EXPLANATIONS = ["message", "error.message", "errors.0.message", "detail", "error_description", "error"];

/** The API answered with a status outside 2xx. */
export class ApiError extends Error {
  name = "ApiError";

  /**
   * @param {string} operation
   * @param {number} status
   * @param {HeaderReader} headers
   * @param {unknown} body
   */
  constructor(operation, status, headers, body) {
    const texts = [body, ...EXPLANATIONS.map((path) => dig(body, path.split(".")))];
    const reason = texts.find((text) => typeof text === "string")?.slice(0, 300).trim();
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
