// `mock` beside Prism.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../../tests/js/support.mjs";
import { document } from "../documents.mjs";
import { request, withServer } from "../mcp.mjs";
import { latency, repeat } from "../measure.mjs";
import { prism } from "../peers.mjs";
import { mock } from "../product.mjs";

/** @import { Figure } from "../measure.mjs" */
/** @import { Case, Outcome, Race } from "../report.mjs" */
/** @typedef {(spec: string, port: number) => string[]} Command */
/** @typedef {{ spec: string, route: string, field: string }} Probe The start of a path, and a field that its reply has. */

/**
 * Starts a mock, and waits for its first reply.
 * @param {Command} command
 * @param {Probe} probe
 * @param {(ask: (turn: number) => Promise<void>, startMs: number) => Promise<number> | number} time
 * @returns {Promise<Figure>}
 */
async function withMock(command, { spec, route, field }, time) {
  const port = await freePort();
  // Every turn has a new path, so no cache of replies can help.
  const get = (/** @type {number} */ turn) => request(`http://127.0.0.1:${port}${route}${turn}`);
  const ask = async (/** @type {number} */ turn) => {
    const { status, body } = await get(turn);
    assert(status === 200 && body.includes(`"${field}"`), `the mock answered ${status}: ${body.slice(0, 300)}`);
  };
  const started = performance.now();
  return withServer(command(spec, port), async (server) => {
    while (server.isRunning() && !(await get(0).catch(() => null))) await sleep(2);
    const startMs = performance.now() - started;
    await ask(0);
    return { ms: await time(ask, startMs), mib: server.mib() };
  });
}

/** @typedef {(command: Command, probe: Probe) => Promise<Figure>} Timing */

/** @type {Timing} */
export const mockStart = (command, probe) => repeat(() => withMock(command, probe, (_, startMs) => startMs));
/** @type {Timing} */
export const mockCall = (command, probe) => withMock(command, probe, latency);

/**
 * @param {Race["goal"]} goal
 * @param {Timing} time
 * @returns {() => Promise<Outcome>}
 */
const race = (goal, time) => async () => {
  const probe = { spec: await document("GitHub"), route: "/repos/ada/engine", field: "full_name" };
  return { kind: "race", ours: await time(mock, probe), peer: "Prism", theirs: await time(prism, probe), goal };
};

/** @type {Record<string, Case[]>} */
export const rows = {
  mock: [
    { work: "`mock`, start to first reply, GitHub", run: race({ times: 30, memory: 0.25 }, mockStart) },
    { work: "A call to `mock`, GitHub", run: race({ times: 10, memory: 0.25 }, mockCall) },
  ],
};
