// The ways in which a server is timed, and the API that it calls.
import { listen } from "../tests/js/support.mjs";
import { withServer } from "./mcp.mjs";
import { latency, repeat } from "./measure.mjs";

/** @import { Client } from "./mcp.mjs" */

/**
 * An API on loopback that gives one answer to everything. Its URL.
 * @param {object} answer
 * @param {Promise<unknown>} [released] Until this settles, it answers nothing.
 * @returns {Promise<string>}
 */
export async function mock(answer, released) {
  const body = Buffer.from(JSON.stringify(answer));
  const headers = { "content-type": "application/json", "content-length": body.length };
  /** @type {import("node:http").RequestListener} */
  const handler = async (_, response) => {
    if (released) await released;
    response.writeHead(200, headers).end(body);
  };
  return (await listen(handler)).url;
}

/**
 * Times a server on stdio from its start to the end of `task`.
 * @param {string[]} command
 * @param {(client: Client) => Promise<unknown>} task
 */
export function fromStart(command, task) {
  return repeat(() => {
    const started = performance.now();
    return withServer(command, async (server) => {
      await task(await server.overStdio());
      return { ms: performance.now() - started, mib: server.mib() };
    });
  });
}

/**
 * Times one request to a server on stdio that is already running.
 * @param {string[]} command
 * @param {(client: Client, turn: number) => Promise<unknown>} ask
 */
export function perRequest(command, ask) {
  return withServer(command, async (server) => {
    const client = await server.overStdio();
    return { ms: await latency((turn) => ask(client, turn)), mib: server.mib() };
  });
}
