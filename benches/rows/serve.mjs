// `serve` beside the MCP servers.
import assert from "node:assert/strict";
import { freePort, readJson } from "../../tests/js/support.mjs";
import { document } from "../documents.mjs";
import { request, withServer } from "../mcp.mjs";
import { latency, underLoad } from "../measure.mjs";
import { fastMcpCodeMode, openapiMcpServer } from "../peers.mjs";
import { namesOf, serve } from "../product.mjs";
import { fromStart, mock, perRequest } from "../servers.mjs";

/** @import { Client } from "../mcp.mjs" */
/** @import { Case, Outcome } from "../report.mjs" */

const CLASSIC_PEER = "@ivotoby/openapi-mcp-server";
const CODE_MODE_PEER = "FastMCP's Code Mode";
const CLIENTS = 16;
const USER = "/users/{username}";
const REPOSITORY = "/repos/{owner}/{repo}";

const baseUrl = await mock({ id: 1, login: "ada", name: "Ada", full_name: "ada/engine", success: true });

/** @returns {Promise<Outcome>} */
async function start() {
  const spec = await document("GitHub");
  const counts = new Set();
  const list = async (/** @type {Client} */ client) => counts.add((await client.tools()).length);
  const ours = await fromStart(serve(spec, baseUrl, "--mode", "classic", "--allow-writes", "--allow-secrets"), list);
  const theirs = await fromStart(openapiMcpServer(spec, baseUrl), list);
  assert.equal(counts.size, 1, `the two list different numbers of tools: ${[...counts]}`);
  return { kind: "race", ours, peer: CLASSIC_PEER, theirs, goal: { times: 3 } };
}

/** @returns {Promise<Outcome>} */
async function classicCall() {
  const spec = await document("GitHub");
  const [user] = await namesOf(spec, USER);
  const { description } = readJson(spec).paths[USER].get;
  const mockAlone = await latency(() => request(`${baseUrl}/users/ada`));
  /** @type {(command: string[], name: string) => Promise<import("../measure.mjs").Figure>} */
  const time = async (command, name) => {
    const { ms, mib } = await perRequest(command, (client, turn) => client.call(name, { username: `u${turn}` }, "Ada"));
    return { ms: ms - mockAlone, mib };
  };

  const peer = openapiMcpServer(spec, baseUrl);
  const tools = await withServer(peer, async (server) => (await server.overStdio()).tools());
  const same =
    tools.find((tool) => tool.description === description) ?? assert.fail(`the peer has no tool for ${USER}`);
  const ours = await time(serve(spec, baseUrl, "--mode", "classic"), user.tool);
  return { kind: "race", ours, peer: CLASSIC_PEER, theirs: await time(peer, same.name), goal: { times: 2 } };
}

/** Two chained calls on GitHub, in each side's language. Every turn has new text, so no cache of scripts can help. */
async function twoCalls() {
  const spec = await document("GitHub");
  const [user, repository] = await namesOf(spec, USER, REPOSITORY);
  const typescript = (/** @type {number} */ turn) => `
const user${turn} = await api.${user.call}({ username: "u${turn}" });
const repository = await api.${repository.call}({ owner: user${turn}.login, repo: "engine" });
return repository.full_name + "#${turn}";`;
  // FastMCP puts a reply that is a union, as a user is, under "result".
  const python = (/** @type {number} */ turn) => `
user${turn} = await call_tool("get_user", {"username": "u${turn}"})
repository = await call_tool("get_repository", {"owner": user${turn}["result"]["login"], "repo": "engine"})
return repository["full_name"] + "#${turn}"`;
  /** @type {(write: (turn: number) => string) => (client: Client, turn: number) => Promise<void>} */
  const execute = (write) => (client, turn) => client.call("execute", { code: write(turn) }, `ada/engine#${turn}`);
  return { spec, inTypescript: execute(typescript), inPython: execute(python) };
}

/** @returns {Promise<Outcome>} */
async function script() {
  const { spec, inTypescript, inPython } = await twoCalls();
  const ours = await perRequest(serve(spec, baseUrl, "--mode", "code"), inTypescript);
  const theirs = await perRequest(await fastMcpCodeMode(spec, baseUrl), inPython);
  return { kind: "race", ours, peer: CODE_MODE_PEER, theirs, goal: { times: 4, ms: 10 } };
}

/** @returns {Promise<Outcome>} */
async function firstScript() {
  const spec = await document("Cloudflare");
  const [zones] = await namesOf(spec, "/zones");
  const code = `const zones = await api.${zones.call}(); return { ok: zones.success };`;
  const execute = (/** @type {Client} */ client) => client.call("execute", { code }, '"ok":true');
  return { kind: "race", ours: await fromStart(serve(spec, baseUrl, "--mode", "code"), execute), goal: { ms: 1000 } };
}

/** @returns {Promise<Outcome>} */
async function load() {
  const { spec, inTypescript, inPython } = await twoCalls();
  /** @type {(command: string[], url: string, ask: typeof inPython) => Promise<import("../measure.mjs").Figure>} */
  const time = (command, url, ask) =>
    withServer(command, async (server) => {
      const clients = await Promise.all(Array.from({ length: CLIENTS }, () => server.overHttp(url)));
      return { ms: await underLoad(clients.map((client) => (turn) => ask(client, turn))), mib: server.peakMib() };
    });

  const address = `127.0.0.1:${await freePort()}`;
  const ours = await time(serve(spec, baseUrl, "--http", address), `http://${address}/code-mode`, inTypescript);
  const port = String(await freePort());
  const theirs = await time(
    [...(await fastMcpCodeMode(spec, baseUrl)), port],
    `http://127.0.0.1:${port}/mcp`,
    inPython,
  );
  return { kind: "race", ours, peer: CODE_MODE_PEER, theirs, goal: { times: 4 }, asRate: true };
}

/** @type {Record<string, Case[]>} */
export const rows = {
  start: [{ work: "`serve`, start to `tools/list`, GitHub", run: start }],
  call: [{ work: "A classic call, less the mock's time", run: classicCall }],
  script: [{ work: "A new two-call script, GitHub", run: script }],
  "first-script": [{ work: "`serve`, start to first script, Cloudflare", run: firstScript }],
  load: [{ work: `Scripts, ${CLIENTS} clients over HTTP, GitHub`, run: load }],
};
