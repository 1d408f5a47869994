// Calls the SDK's stubs and reports what they did. The SDK could tamper with this code, so Rust does the comparing.
import { watchBuiltIns } from "./built-ins.js";
import { asMcpServer } from "./mcp.js";
import { bytesOf, response, textOf } from "./web.js";

/** @typedef {Promise<unknown> & AsyncIterable<unknown> & { paged?: boolean, route?: { items?: unknown, paging?: unknown } }} Call */
/** @typedef {Record<string, Record<string, (args: unknown) => Call>>} Client */
/** @typedef {{ createClient(options: object): Client, configure(options: object): void }} Sdk */

export const changedBuiltIn = watchBuiltIns();

/** @type {object[]} */
let requests = [];
/** @type {ReturnType<typeof response>[]} */
let replies = [];

/**
 * @param {string} url
 * @param {{ method: string, headers: object, body?: import("./web.js").Part }} init
 */
async function fetch(url, { method, headers, body }) {
  requests.push({ method, url, headers, body: body === undefined || body === null ? null : textOf(body) });
  return replies.shift() ?? Promise.reject(new Error("it makes one request too many"));
}

/** @param {{ isMcp?: boolean }} options */
function recording({ isMcp, ...options }) {
  return { ...options, fetch: isMcp ? asMcpServer(fetch) : fetch, retries: 0 };
}

/**
 * Creates a client. It is wrapped in an array, since a client with a group named `then` would be taken for a promise.
 * @param {Sdk} sdk
 * @param {object} options
 */
export function connect(sdk, options) {
  return [sdk.createClient(recording(options))];
}

/**
 * Configures and returns the ready-made client, which is the only export that is an object.
 * @param {Sdk} sdk
 * @param {object} options
 */
export function configure(sdk, options) {
  sdk.configure(recording(options));
  return [Object.values(sdk).find((value) => typeof value === "object")];
}

/**
 * Arranges the functions of calls.js as a client.
 * @param {Record<string, (...args: unknown[]) => Call>} module
 * @param {object} options
 * @param {[name: string, call: string][]} declared
 */
export function connectFunctions(module, options, declared) {
  const api = module.connect(recording(options));
  /** @type {Client} */
  const client = Object.create(null);
  for (const [name, call] of declared) {
    const [group, method] = call.split(".");
    (client[group] ??= Object.create(null))[method] = (/** @type {unknown} */ args) => module[name](api, args);
  }
  return [client];
}

/** @param {object} module */
export function exportsOf(module) {
  return Object.keys(module);
}

/**
 * Lists the calls of a new client, and of each exported one.
 * @param {Sdk} sdk
 */
export function stubs(sdk) {
  const exports = Object.entries(sdk).map(([name, value]) => [name, callsOf(value)]);
  return { calls: callsOf(sdk.createClient({})), exports: Object.fromEntries(exports) };
}

/** @param {unknown} client */
function callsOf(client) {
  return Object.entries(Object(client)).flatMap(([group, members]) => {
    const methods = Object.keys(Object(members));
    return methods.length > 0 ? methods.map((method) => `${group}.${method}`) : group;
  });
}

/**
 * Makes one call, which is answered with `body`.
 * @param {[Client]} connection
 * @param {string} call
 * @param {string} args JSON, in which a string that starts with NUL stands for bytes, and one with SOH for a `Date`
 * @param {string} contentType
 * @param {string} body
 */
export async function record([client], call, args, contentType, body) {
  requests = [];
  replies = [response(contentType, body)];
  const [group, method] = call.split(".");
  const reply = client[group][method](JSON.parse(args, revive));
  const value = await reply;
  const result = value instanceof Uint8Array ? `\0${textOf(value)}` : (value ?? null);
  const list = JSON.stringify({ items: reply.route?.items, paging: reply.route?.paging });
  return { requests, result, paged: reply.paged === true, iterable: Symbol.asyncIterator in reply, list };
}

/**
 * Iterates over a list, whose requests are answered with `pages`.
 * @param {[Client]} connection
 * @param {string} call
 * @param {string} args
 * @param {{ headers: Record<string, string>, body: unknown }[]} pages
 */
export async function walk([client], call, args, pages) {
  requests = [];
  replies = pages.map(({ headers, body }) => response("application/json", JSON.stringify(body), headers));
  const [group, method] = call.split(".");
  const result = [];
  for await (const item of client[group][method](JSON.parse(args, revive))) result.push(item);
  return { requests, result };
}

/**
 * @param {string} _key
 * @param {unknown} value
 * @param {{ source: string }} [context]
 */
function revive(_key, value, context) {
  if (context && Number.isInteger(value) && !Number.isSafeInteger(value)) return BigInt(context.source);
  if (typeof value !== "string") return value;
  if (value.startsWith("\x01")) return new Date(value.slice(1));
  return value.startsWith("\0") ? bytesOf(value.slice(1)) : value;
}
