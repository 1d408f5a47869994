// An MCP server that turns each `tools/call` back into the request that the tool's route describes.
import { response } from "./web.js";

/** @typedef {(url: string, init: any) => Promise<ReturnType<typeof response>>} Fetch */

/** @type {(id: unknown, result: unknown) => ReturnType<typeof response>} */
const answer = (id, result) => response("application/json", JSON.stringify({ jsonrpc: "2.0", id, result }));

/** @param {string} name */
const pathOf = (name) => `/${encodeURIComponent(name).replace(/[.!~*'()]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)}`;

/**
 * @param {Fetch} record
 * @returns {Fetch}
 */
export function asMcpServer(record) {
  return async (url, { method, headers: { accept, "mcp-protocol-version": version, ...headers }, body }) => {
    const { jsonrpc, id, method: asked, params } = JSON.parse(body);
    if (jsonrpc !== "2.0" || !accept.includes("text/event-stream")) throw new Error("it does not speak Streamable HTTP");
    if (asked === "initialize") return answer(id, { protocolVersion: params.protocolVersion });
    if (!version) throw new Error("it names no version of MCP");
    if (asked !== "tools/call") return { ...response("", ""), status: 202 };
    const init = { method, headers: { ...headers, accept: "application/json" }, body: JSON.stringify(params.arguments) };
    const reply = await record(url + pathOf(params.name), init);
    return answer(id, { content: [{ type: "text", text: new TextDecoder().decode(await reply.arrayBuffer()) }] });
  };
}
