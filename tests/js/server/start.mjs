// Starting `twinspec serve`, and talking to it as clients do. Whatever is started here ends with its test.
// @ts-nocheck: the benchmark imports this file, but tests have no types.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { binary, start, tempDir } from "../support.mjs";

/** Writes a document and gives its path. `operations` maps `"METHOD /path"` to details, whose `name` is `group.method`. */
export function document(operations, rest = {}) {
  const paths = {};
  for (const [line, { name, reply = {}, ...details }] of Object.entries(operations)) {
    const [method, route] = line.split(" ");
    const responses = { 200: { description: "OK", content: { "application/json": { schema: reply } } } };
    paths[route] = { ...paths[route], [method.toLowerCase()]: { "x-twinspec-name": name, responses, ...details } };
  }
  const spec = { openapi: "3.1.0", info: { title: "Shop", version: "1" }, paths, ...rest };
  return path.join(tempDir({ "openapi.json": spec }), "openapi.json");
}

export const parameter = (place, name, schema = { type: "string" }, more = {}) => ({ in: place, name, schema, ...more });
export const jsonBody = (schema) => ({ required: true, content: { "application/json": { schema } } });

/** The text of a twinspec.toml. `serve.grants` becomes a table for each. */
export function settings(sources, { grants = [], ...serve } = {}) {
  const table = (title, keys) => `[${title}]\n${Object.entries(keys).map(([key, it]) => `${key} = ${JSON.stringify(it)}\n`).join("")}`;
  const tables = Object.entries(sources).map(([name, keys]) => table(`sources.${name}`, keys));
  return [...tables, table("serve", serve), ...grants.map((grant) => table("[serve.grants]", grant))].join("");
}

/** The flags for a twinspec.toml with these sources. */
export const configured = (sources, serve) => ["--config", path.join(tempDir({ "twinspec.toml": settings(sources, serve) }), "twinspec.toml")];

/** Sends SIGHUP, and gives the line in which the server says how the reload went. */
export async function reload(server) {
  const lines = () => server.output().match(/.*(reloaded the|cannot reload).*/g) ?? [];
  const before = lines().length;
  server.child.kill("SIGHUP");
  return server.until(() => lines()[before]);
}

export const readAudit = (file) => fs.readFileSync(file, "utf8").split("\n").filter(Boolean).map((line) => JSON.parse(line));

export async function overHttp(t, args, env) {
  const server = start(t, binary, ["serve", "--http", "0", ...args], env);
  const [, url] = await server.said(/listening on (\S+) /);
  return { ...server, url };
}

/** Starts a server on stdio, and speaks JSON-RPC to it. Arguments may be JSON text, for digits that JavaScript would lose. */
export async function overStdio(t, args, env) {
  const server = start(t, binary, ["serve", ...args], env);
  const lines = readline.createInterface({ input: server.child.stdout });
  lines.on("line", (line) => lines.emit(`reply ${JSON.parse(line).id ?? null}`, JSON.parse(line)));
  const send = async (id, line) => {
    server.child.stdin.write(`${line}\n`);
    const gone = server.exited.then(() => assert.fail(`the server exited:\n${server.output()}`));
    return (await Promise.race([once(lines, `reply ${id}`), gone]))[0];
  };
  let last = 0;
  const ask = (method, params = "{}") => send(++last, `{"jsonrpc":"2.0","id":${last},"method":"${method}","params":${params}}`);
  await ask("initialize", '{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"test","version":"1"}}');
  server.child.stdin.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n');
  const call = async (name, given = {}) => {
    const json = typeof given === "string" ? given : JSON.stringify(given);
    const { result, error } = await ask("tools/call", `{"name":"${name}","arguments":${json}}`);
    return error ? { error } : { ...result, text: result.content[0].text, note: result.content[1]?.text };
  };
  return { ...server, send, call, tools: async () => (await ask("tools/list")).result.tools };
}

/** The official client, connected to a URL or to a server on stdio that it starts with these arguments. `elicit` answers its forms. */
export async function officialClient(t, target, { mode = "legacy", headers, env, elicit } = {}) {
  const capabilities = elicit ? { elicitation: {} } : {};
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode }, capabilities });
  if (elicit) client.setRequestHandler("elicitation/create", ({ params }) => elicit(params));
  const transport = Array.isArray(target)
    ? new StdioClientTransport({ command: binary, args: ["serve", ...target], env, stderr: "pipe" })
    : new StreamableHTTPClientTransport(new URL(target), { requestInit: { headers } });
  t.after(() => client.close());
  let stderr = "";
  transport.stderr?.on("data", (text) => (stderr += text));
  await client.connect(transport).catch((error) => assert.fail(`cannot connect: ${error.message}\n${stderr}`));
  return client;
}

/** One `tools/call` over HTTP, with no handshake before it. */
export function post(url, name, args, { headers, signal } = {}) {
  const json = typeof args === "string" ? args : JSON.stringify(args);
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers },
    body: `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${name}","arguments":${json}}}`,
    signal,
  });
}

export const textOf = async (response) => (await (await response).json()).result.content[0].text;

/** Runs a script over HTTP, and gives the answer. */
export const execute = async ({ url }, code, { headers, ...more } = {}) =>
  JSON.parse(await textOf(post(`${url}/code-mode`, "execute", { code, ...more }, { headers })));

/** For a mock that holds its requests: `arrived` gives the first one's response, which the test ends when it likes. */
export function holding() {
  const { promise: arrived, resolve } = Promise.withResolvers();
  return { arrived, answer: (_, response) => resolve(response) };
}
