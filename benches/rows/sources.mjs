// `serve --mcp-config` beside FastMCP's proxy.
import assert from "node:assert/strict";
import path from "node:path";
import { tempDir } from "../../tests/js/support.mjs";
import { binary } from "../options.mjs";
import { fastMcpProxy } from "../peers.mjs";
import { fromStart, perRequest } from "../servers.mjs";

/** @import { Client } from "../mcp.mjs" */
/** @import { Case, Outcome } from "../report.mjs" */

const PEER = "FastMCP's proxy";
const SOURCES = 10;
const TOOLS_EACH = 20;

const upstream = [process.execPath, path.join(import.meta.dirname, "../peers/upstream.mjs")];
const entry = { command: upstream[0], args: upstream.slice(1) };
const mcpServers = Object.fromEntries(Array.from({ length: SOURCES }, (_, at) => [`s${at}`, entry]));
const config = path.join(tempDir({ "mcp.json": { mcpServers } }), "mcp.json");
const ours = [binary, "serve", "--mcp-config", config, "--mode", "classic"];

/** @returns {Promise<Outcome>} */
async function call() {
  /** @type {(command: string[], name: string) => ReturnType<typeof perRequest>} */
  const time = (command, name) => perRequest(command, (client, turn) => client.call(name, { text: `t${turn}` }, `t${turn}`));
  const alone = (await time(upstream, "echo1")).ms;
  const added = (/** @type {import("../measure.mjs").Figure} */ { ms, mib }) => ({ ms: ms - alone, mib });
  const [own, theirs] = [await time(ours, "s0_echo1"), await time(await fastMcpProxy(config), "s0_echo1")];
  return { kind: "race", ours: added(own), peer: PEER, theirs: added(theirs), goal: { times: 5 } };
}

/** @returns {Promise<Outcome>} */
async function list() {
  const all = async (/** @type {Client} */ client) => assert.equal((await client.tools()).length, SOURCES * TOOLS_EACH);
  const [own, theirs] = [await fromStart(ours, all), await fromStart(await fastMcpProxy(config), all)];
  return { kind: "race", ours: own, peer: PEER, theirs, goal: { times: 5 } };
}

/** @type {Record<string, Case[]>} */
export const rows = {
  sources: [
    { work: "A proxied call, less the upstream's time", run: call },
    { work: `\`serve\`, start to \`tools/list\`, ${SOURCES} MCP servers`, run: list },
  ],
};
