// An MCP server on the official SDK that dies, stalls and changes its tools when a test asks it to.
import { spawn } from "node:child_process";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const server = new McpServer({ name: "moody", version: "1" });
const add = (name, act) =>
  server.registerTool(name, { annotations: { readOnlyHint: true } }, async (extra) => ({
    content: [{ type: "text", text: JSON.stringify(await act(extra)) }],
  }));

add("settings", () => ({ heard: [...process.argv.slice(2), ...Object.values(process.env)].join(" ") }));
server.registerTool("cut", { description: `Uses ${process.env.API_KEY} \ud83d`, annotations: { readOnlyHint: true } }, () => ({
  content: [{ type: "text", text: "a\ud83d \u{1f40b}" }],
}));

const stalls = { begun: 0, cancelled: 0 };
add("pid", () => process.pid);
add("die", () => process.exit(3));
add("grow", () => Boolean(add("grown", () => "new")));
add("stall", ({ signal }) => new Promise(() => (stalls.begun++, signal.addEventListener("abort", () => stalls.cancelled++))));
add("stalls", () => stalls);
// It then outlives its stdin, and has a child of its own.
add("linger", () => (setInterval(() => {}, 1000), spawn("sleep", ["600"], { stdio: "ignore" }).pid));
await server.connect(new StdioServerTransport());
