#!/usr/bin/env node
// Gives the two tools to an agent that has a shell and no MCP client. The runner names this file in TASK_RELAY.
import { text } from "node:stream/consumers";

const USAGE = "Usage: relay.mjs tools | search QUERY | execute < SCRIPT, with TASK_MCP_URL set";

const [tool, ...words] = process.argv.slice(2);
const url = process.env.TASK_MCP_URL;
if (!url || !["tools", "search", "execute"].includes(tool)) {
  console.error(USAGE);
  process.exit(2);
}

const args = tool === "execute" ? { code: await text(process.stdin) } : { query: words.join(" ") };
const request = tool === "tools" ? { method: "tools/list" } : { method: "tools/call", params: { name: tool, arguments: args } };
const response = await fetch(url, {
  method: "POST",
  headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
  body: JSON.stringify({ jsonrpc: "2.0", id: 1, ...request }),
});
const { result, error } = await response.json();
console.log(error?.message ?? result.content?.[0].text ?? JSON.stringify(result.tools));
