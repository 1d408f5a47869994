/** @import { HeaderReader } from "../model.js" */

/** The API answered with a status outside 2xx. */
export class ApiError extends Error {
  name = "ApiError";

  /**
   * @param {string} operation
   * @param {number} status
   * @param {HeaderReader} headers
   * @param {any} body
   */
  constructor(operation, status, headers, body) {
    // Where APIs put the sentence that explains a failure.
    const { message, error, errors, detail, error_description } = body ?? {};
    const texts = [body, message, error?.message, errors?.[0]?.message, detail, error_description, error];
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
