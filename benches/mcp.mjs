// A bare MCP client. The official one validates every message, which would count against both sides and hide the gap.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import readline from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { mibOf, treeOf } from "../tests/js/processes.mjs";
import { tempDir } from "../tests/js/support.mjs";

const ACCEPT = "application/json, text/event-stream";
const VERSION = "2025-11-25";
const NOTIFICATION = /^.{0,40}"method":"notifications\//;
const LONGEST_LIFE_MS = 120_000;

/** @typedef {{ jsonrpc: "2.0", id?: number, method: string, params?: object }} Message */
/** @typedef {(message: Message) => Promise<string>} Send Gives the answer's JSON. */
/** @typedef {Awaited<ReturnType<typeof shakeHands>>} Client */
/** @typedef {{ name: string, description?: string }} Tool */

/**
 * @typedef {object} Server
 * @property {() => Promise<Client>} overStdio
 * @property {(url: string, headers?: http.OutgoingHttpHeaders, transport?: typeof httpTransport) => Promise<Client>} overHttp
 *   Waits until it listens.
 * @property {() => boolean} isRunning
 * @property {() => number[]} processes Its own, and all that descend from it.
 * @property {() => number} mib What they hold now, as PSS.
 */

/**
 * Starts a server, and ends it when `use` is done.
 * @template T
 * @param {string[]} command
 * @param {(server: Server) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function withServer([program, ...args], use) {
  // The log goes to a file, so that reading it takes no time from the client.
  const log = path.join(tempDir(), "stderr");
  const stderr = fs.openSync(log, "w");
  const child = spawn(program, args, { stdio: ["pipe", "pipe", stderr], timeout: LONGEST_LIFE_MS });
  fs.closeSync(stderr);
  const { stdin, stdout, pid } = child;
  assert(stdin && stdout && pid, `${program} did not start`);
  const ended = once(child, "exit");
  const running = () => child.exitCode === null && child.signalCode === null;
  const server = {
    overStdio: () => shakeHands(stdioTransport(stdin, stdout)),
    async overHttp(/** @type {string} */ url, headers = {}, transport = httpTransport) {
      while (running() && !(await request(url, "OPTIONS").catch(() => null))) await sleep(50);
      return shakeHands(transport(url, { accept: ACCEPT, "content-type": "application/json", ...headers }));
    },
    isRunning: running,
    processes: () => treeOf(pid),
    mib: () => mibOf(treeOf(pid), "Pss"),
  };
  try {
    const failed = ended.then(() => assert.fail(`${program} ended early\n${fs.readFileSync(log, "utf8").slice(-600)}`));
    return await Promise.race([use(server), failed]);
  } finally {
    child.kill();
    await ended;
  }
}

/** @param {Send} send */
async function shakeHands(send) {
  let id = 0;
  /** @type {<Result>(method: string, params: object) => Promise<Result>} */
  const ask = async (method, params) => {
    const { result, error } = JSON.parse(await send({ jsonrpc: "2.0", id: ++id, method, params }));
    return result ?? assert.fail(`${method}: ${error?.message}`);
  };
  await ask("initialize", { protocolVersion: VERSION, capabilities: {}, clientInfo: { name: "bench", version: "1" } });
  await send({ jsonrpc: "2.0", method: "notifications/initialized" });
  return {
    async tools() {
      /** @type {{ tools: Tool[], nextCursor?: string }} */
      const { tools, nextCursor } = await ask("tools/list", {});
      assert(tools.length > 0 && !nextCursor, "the list of tools is empty or partial");
      return tools;
    },
    /**
     * Gives the answer, and fails unless it holds `expected`.
     * @type {(name: string, args: object, expected: string) => Promise<string>}
     */
    async call(name, args, expected) {
      /** @type {{ isError?: boolean, content: { text: string }[] }} */
      const { isError, content } = await ask("tools/call", { name, arguments: args });
      const answer = content[0].text;
      if (isError || !answer.includes(expected)) assert.fail(`${name} answered: ${answer.slice(0, 600)}`);
      return answer;
    },
  };
}

/**
 * For one request at a time.
 * @type {(stdin: NodeJS.WritableStream, stdout: NodeJS.ReadableStream) => Send}
 */
function stdioTransport(stdin, stdout) {
  const lines = readline.createInterface({ input: stdout })[Symbol.asyncIterator]();
  stdin.on("error", () => {}); // `withServer` reports a server that has gone.
  return async (message) => {
    stdin.write(`${JSON.stringify(message)}\n`);
    while (message.id) {
      const line = (await lines.next()).value ?? (await new Promise(() => {}));
      if (!NOTIFICATION.test(line)) return line;
    }
    return "";
  };
}

/** @type {(url: string, sent: http.OutgoingHttpHeaders) => Send} */
function httpTransport(url, sent) {
  return async (message) => {
    const { status, headers, body } = await request(url, "POST", sent, JSON.stringify(message));
    if (status >= 300) assert.fail(`${message.method}: HTTP ${status} ${body}`);
    sent["mcp-protocol-version"] = VERSION;
    if (headers["mcp-session-id"]) sent["mcp-session-id"] = headers["mcp-session-id"];
    return /^data: ?(\{.*)$/m.exec(body)?.[1] ?? body;
  };
}

/**
 * For a server that only accepts a call, and answers it on the session's stream. For one request at a time.
 * @type {typeof httpTransport}
 */
export function streamTransport(url, sent) {
  const post = httpTransport(url, sent);
  /** @type {Promise<AsyncIterator<string>>} */
  let lines;
  return async (message) => {
    let answer = await post(message);
    if (message.method === "initialize") {
      const stream = http.get(url, { headers: sent }).on("error", () => {});
      lines = once(stream, "response").then(([response]) => readline.createInterface(response.on("error", () => {}))[Symbol.asyncIterator]());
      // Its headers come only with the first answer, so nothing tells when it is open.
      await sleep(200);
    }
    while (message.id && !answer) answer = (await (await lines).next()).value.replace(/^data: /, "");
    return answer;
  };
}

/**
 * An HTTP request on a kept connection. It costs much less than `fetch`, which matters on shared cores.
 * @param {string} url
 * @param {http.OutgoingHttpHeaders} headers
 */
export async function request(url, method = "GET", headers = {}, body = "") {
  /** @type {http.IncomingMessage[]} */
  const [response] = await once(http.request(url, { method, headers }).end(body), "response");
  return { status: response.statusCode ?? 0, headers: response.headers, body: await text(response) };
}
