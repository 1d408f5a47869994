// Stands between an agent and Code Mode, and notes each call of a tool. So no agent has to report its own turns.
/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { Turn } from "./model.js" */
import { text } from "node:stream/consumers";
import { listen } from "../../tests/js/support.mjs";

const TIMEOUT_MS = 120_000;

/** @param {string} target The URL of Code Mode. */
export async function startRecorder(target) {
  /** @type {Turn[]} */
  const turns = [];

  /** @type {(request: IncomingMessage, response: ServerResponse) => Promise<void>} */
  async function relay(request, response) {
    const body = await text(request);
    const headers = Object.entries(request.headers).filter(([name]) => /^(accept$|content-type$|mcp-)/.test(name));
    const reply = await fetch(target, {
      method: request.method,
      headers: headers.map(([name, value]) => [name, String(value)]),
      body: body || undefined,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = await reply.text();
    if (reply.ok && body && answer) turns.push(...turnsOf(body, answer));
    response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") ?? "text/plain" }).end(answer);
  }

  /** @type {(request: IncomingMessage, response: ServerResponse) => void} */
  const handler = (request, response) => void relay(request, response).catch((error) => response.writeHead(502).end(String(error)));
  return { ...(await listen(handler)), turns };
}

/**
 * The calls of tools in one exchange of JSON-RPC, which may be a batch.
 * @type {(request: string, reply: string) => Turn[]}
 */
function turnsOf(request, reply) {
  const [asked, answered] = [request, reply].map((json) => [JSON.parse(json)].flat());
  return asked
    .filter(({ method }) => method === "tools/call")
    .map(({ id, params }) => {
      const { result, error } = answered.find((each) => each.id === id);
      const answer = error?.message ?? result.content.map((/** @type {any} */ block) => block.text ?? "").join("\n");
      return { tool: params.name, args: params.arguments, answer };
    });
}
