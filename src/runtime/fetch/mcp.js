// The SDK of an MCP server. Each route is a POST of a tool's arguments to `/NAME`, which this sends as a `tools/call` over
// Streamable HTTP. It sits below the call path, so timeouts, retries and masking work as they do for any API.
/** @import { Api, ClientOptions, RequestOptions, Route } from "../model.js" */
/** @import { Connection } from "./connect.js" */
import { parseJson, parseOrKeep, stringifyJson } from "../json.js";
import { eventParser } from "../reply/events.js";
import { isCredentialName } from "../secrets/known.js";
import { utf8Characters } from "../values.js";
import { connect } from "./connect.js";

/**
 * @typedef {(message: object, headers?: Record<string, string>, detached?: boolean) => Promise<Response>} Post
 * @typedef {{ version: string, id?: string | null } | { refusal: Response }} McpSession
 */

const SESSION_VERSION = "2025-11-25";
const STATELESS_VERSION = "2026-07-28";
const CLIENT_INFO = { name: "twinspec", version: "1" };

/** The status of a call whose tool reports an error, and of one that the server refuses as a request. */
const TOOL_ERROR = 422;
const PROTOCOL_ERROR = 400;

/** Past this many, the oldest is forgotten. */
const MAX_SESSIONS = 1000;

let lastMessageId = 0;

/**
 * Like `connect`, with `baseUrl` as the MCP server's endpoint.
 * @param {Pick<Api, "server" | "schemes" | "parts">} api
 * @param {ClientOptions} [client]
 * @returns {Connection}
 */
export function connectToTools(api, client) {
  const connection = connect(api, client);
  /** @type {Map<string, Promise<McpSession | undefined>>} */
  const sessions = new Map();
  return (route, args, options) => {
    const hook = options?.fetch ?? client?.fetch;
    /** @type {RequestOptions["fetch"]} */
    const viaMcp = (url, init) => {
      if (!hook && !client?.baseUrl) throw new TypeError(`${route.call} needs the MCP server's URL as baseUrl`);
      // Any other URL is where a redirect led.
      const endpoint = url.endsWith(route.path) ? String(client?.baseUrl ?? "") : url;
      return callTool(route, init, poster(hook ?? fetch, endpoint, init), sessions, sessionKey(endpoint, init));
    };
    return connection(route, args, { ...options, fetch: viaMcp });
  };
}

/**
 * A session holds state, so calls with different credentials never share one.
 * @param {string} endpoint
 * @param {RequestInit} init
 */
function sessionKey(endpoint, { headers }) {
  return JSON.stringify([endpoint, Object.entries(headers ?? {}).filter(([name]) => isCredentialName(name))]);
}

/**
 * @param {NonNullable<RequestOptions["fetch"]>} send
 * @param {string} endpoint
 * @param {RequestInit} init
 * @returns {Post}
 */
function poster(send, endpoint, init) {
  const types = { accept: "application/json, text/event-stream", "content-type": "application/json" };
  return (message, headers, detached) =>
    send(endpoint, {
      ...init,
      headers: { ...init.headers, ...types, ...headers },
      body: stringifyJson({ jsonrpc: "2.0", ...message }),
      signal: detached ? null : init.signal,
    });
}

/**
 * @param {Route} route
 * @param {RequestInit} init
 * @param {Post} post
 * @param {Map<string, Promise<McpSession | undefined>>} sessions
 * @param {string} key
 * @param {boolean} [isRenewed]
 * @returns {Promise<Response>}
 */
async function callTool(route, init, post, sessions, key, isRenewed = false) {
  // Calls share a handshake. If it fails, each that waited for it tries again for itself.
  let session = sessions.has(key) ? await sessions.get(key) : undefined;
  if (!session) {
    if (sessions.size >= MAX_SESSIONS) sessions.delete([...sessions.keys()][0]);
    const opening = handshake(post);
    sessions.set(key, opening.then((opened) => ("version" in opened ? opened : undefined), () => undefined));
    session = await opening;
  }
  if ("refusal" in session) return session.refusal;

  const [id, name] = [++lastMessageId, decodeURIComponent(route.path.slice(1))];
  const params = { name, arguments: parseJson(String(init.body ?? "{}")), ...statelessMeta(session.version) };
  const headers = sessionHeaders(session);
  const cancel = () => post({ method: "notifications/cancelled", params: { requestId: id } }, headers, true).catch(() => {});
  if (session.id) init.signal?.addEventListener("abort", cancel);
  try {
    const response = await post({ id, method: "tools/call", params }, { ...headers, ...routingHeaders(session.version, name) });
    if (response.status === 404 && session.id && !isRenewed) {
      sessions.delete(key);
      return await callTool(route, init, post, sessions, key, true);
    }
    return response.status === 200 ? toolReply(await readAnswer(response, id)) : response;
  } finally {
    init.signal?.removeEventListener("abort", cancel);
  }
}

/**
 * A server that refuses `initialize` speaks only the stateless protocol.
 * @param {Post} post
 * @returns {Promise<McpSession>}
 */
async function handshake(post) {
  const params = { protocolVersion: SESSION_VERSION, capabilities: {}, clientInfo: CLIENT_INFO };
  const response = await post({ id: 0, method: "initialize", params });
  if (response.status !== 200 && response.status !== 400) return { refusal: response };
  const { result } = await readAnswer(response, 0);
  if (!result) return { version: STATELESS_VERSION };
  const session = { version: String(result.protocolVersion), id: response.headers.get("mcp-session-id") };
  await (await post({ method: "notifications/initialized" }, sessionHeaders(session))).arrayBuffer();
  return session;
}

/**
 * @param {{ version: string, id?: string | null }} session
 * @returns {Record<string, string>}
 */
function sessionHeaders({ version, id }) {
  return { "mcp-protocol-version": version, ...(id && { "mcp-session-id": id }) };
}

/**
 * @param {string} version
 * @param {string} name
 * @returns {Record<string, string>}
 */
function routingHeaders(version, name) {
  if (version !== STATELESS_VERSION) return {};
  const isPlain = /^[!-~]+$/.test(name);
  return { "mcp-method": "tools/call", "mcp-name": isPlain ? name : `=?base64?${btoa(utf8Characters(name))}?=` };
}

/** @param {string} version */
function statelessMeta(version) {
  if (version !== STATELESS_VERSION) return {};
  const given = Object.entries({ protocolVersion: version, clientInfo: CLIENT_INFO, clientCapabilities: {} });
  return { _meta: Object.fromEntries(given.map(([key, value]) => [`io.modelcontextprotocol/${key}`, value])) };
}

/**
 * The JSON-RPC answer to the message `id`, from a reply that is JSON or a stream of events.
 * @param {Response} response
 * @param {number} id
 * @returns {Promise<{ result?: any, error?: { message?: string } }>}
 */
async function readAnswer(response, id) {
  const [type, decoder] = [response.headers.get("content-type") ?? "", new TextDecoder()];
  const isAnswer = (/** @type {any} */ message) => message?.error || (message?.id === id && message.result);
  const reader = /event-stream/i.test(type) ? response.body?.getReader() : undefined;
  if (!reader) return [parseOrKeep(decoder.decode(await response.arrayBuffer()))].find(isAnswer) ?? {};
  const parse = eventParser({ call: "the MCP server" }, type);
  for (;;) {
    const { done, value } = await reader.read();
    const answer = [...parse(decoder.decode(value, { stream: !done }), done)].find(isAnswer);
    if (!answer && !done) continue;
    // A server may keep the stream open after its answer.
    reader.cancel().catch(() => {});
    return answer ?? {};
  }
}

/**
 * A call gives its `structuredContent`; else, if all its content is text, that text, parsed if it is JSON; else its content.
 * @param {{ result?: any, error?: { message?: string } }} answer
 */
function toolReply({ result, error }) {
  const reply = (/** @type {number} */ status, /** @type {unknown} */ value) =>
    new Response(stringifyJson(value), { status, headers: { "content-type": "application/json" } });
  if (!result) return reply(PROTOCOL_ERROR, error?.message ?? "the reply is no answer of an MCP server");
  /** @type {{ type: string, text: string }[]} */
  const content = result.content ?? [];
  const isText = content.every(({ type }) => type === "text");
  const said = isText ? parseOrKeep(content.map(({ text }) => text).join("\n")) : content;
  return result.isError ? reply(TOOL_ERROR, said || (result.structuredContent ?? "")) : reply(200, result.structuredContent ?? said);
}
