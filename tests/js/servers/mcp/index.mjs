// Real MCP servers: the commands of those on stdio, and server-everything over Streamable HTTP on loopback.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createServer } from "@modelcontextprotocol/server-everything/dist/server/index.js";
import { cache, listen } from "../../support.mjs";

const fromNpm = (name) => [process.execPath, path.join(import.meta.dirname, `node_modules/@modelcontextprotocol/${name}/dist/index.js`)];

export const filesystem = (folder) => [...fromNpm("server-filesystem"), folder];
export const memory = fromNpm("server-memory");
export const everything = [...fromNpm("server-everything"), "stdio"];
export const git = (repository) => [path.join(cache, "python/mcp-git/bin/mcp-server-git"), "--repository", repository];
/** A server of our own, for what the real ones do not do on demand. */
export const moody = [process.execPath, path.join(import.meta.dirname, "moody.mjs")];

/** Its own launcher listens on every interface, so it is mounted here. `forget()` drops every session. */
export async function everythingOverHttp(t, check = () => true) {
  const sessions = new Map();
  const { url, close } = await listen(async (request, response) => {
    if (!check(request)) return response.writeHead(401).end();
    const id = request.headers["mcp-session-id"];
    if (id) return sessions.has(id) ? sessions.get(id).handleRequest(request, response) : response.writeHead(404).end();
    const { server, cleanup } = createServer();
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (made) => sessions.set(made, transport),
    });
    t.after(() => cleanup(transport.sessionId));
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  t.after(close);
  return { url: `${url}/mcp`, sessions, forget: () => sessions.clear(), close };
}
