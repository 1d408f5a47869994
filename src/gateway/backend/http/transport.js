// The server's transport for the SDK's runtime. Rust moves the bytes and keeps each reply's body: see transport.rs.
/** @import { Attempt, Reply, ReplyBody, Request, Transport } from "../../../runtime/model.js" */
import { Headers } from "../../../js/web/headers.js";
import { host } from "../../../js/web/host.js";

/** @typedef {{ Ok?: any, Err?: { connection?: string, refused?: { kind: string, message: string } } }} Result */

/** These stand for a body that stays in Rust, which saves copying it into V8 and back. */
export const KEPT_JSON = Symbol("json");
export const KEPT_BYTES = Symbol("bytes");

/**
 * The calls that wait for Rust, by their ids. A call waits for one thing at a time.
 * @type {Map<string, (result: Result) => void>}
 */
const waiting = new Map();

/**
 * Rust calls this when a job that it was asked for is done.
 * @param {string} id
 * @param {Result} result
 */
export function resume(id, result) {
  waiting.get(id)?.(result);
  waiting.delete(id);
}

/**
 * @param {string} id
 * @param {Attempt | undefined} attempt
 * @param {string} job
 * @param {any[]} args
 */
async function perform(id, attempt, job, ...args) {
  host.ask(job, id, ...args);
  /** @type {Result} */
  const { Ok: value, Err: error } = await new Promise((resolve) => waiting.set(id, resolve));
  if (error?.refused) throw Object.assign(new Error(error.refused.message), { kind: error.refused.kind });
  if (error) throw attempt?.connectionError(error.connection);
  return value;
}

/**
 * @param {string} id The call's id in Rust.
 * @returns {Transport}
 */
export function hostTransport(id) {
  return {
    send: (request, attempt) => sendThroughHost(id, request, attempt),
    wait: (milliseconds) => perform(id, undefined, "wait", String(Math.ceil(milliseconds))),
    // Rust stops waiting for a call that is cancelled, and refuses its next job.
    join: (work) => work,
    uuid: () => host.ask("uuid"),
  };
}

/**
 * @param {string} id
 * @param {Request} request
 * @param {Attempt} attempt
 * @returns {Promise<Reply>}
 */
async function sendThroughHost(id, { method, url, headers, body = [], foreign = false }, attempt) {
  const mayStream = Boolean(attempt.route.stream);
  const request = JSON.stringify({ method, url, headers, foreign, mayStream });
  const received = await perform(id, attempt, "send", request, ...[body].flat());
  const head = { status: received.status, headers: /** @type {any} */ (new Headers(received.headers)) };
  if (mayStream && !attempt.staysOpen(head)) await perform(id, attempt, "read");
  // Rust reads a stream's chunks itself.
  return { ...head, body: async () => keptBody(id), chunks: () => [] };
}

/**
 * @param {string} id
 * @returns {ReplyBody}
 */
function keptBody(id) {
  return {
    bytes: () => KEPT_BYTES,
    text: (charset) => host.ask("text", id, charset),
    json() {
      if (!JSON.parse(host.ask("isJson", id))) throw new SyntaxError("the body is not JSON");
      return KEPT_JSON;
    },
  };
}
