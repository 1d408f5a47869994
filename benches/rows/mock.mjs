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

/**
 * Starts a mock of GitHub, and waits for its first reply.
 * @param {Command} command
 * @param {(ask: (turn: number) => Promise<void>, startMs: number) => Promise<number> | number} time
 * @returns {Promise<Figure>}
 */
async function withMock(command, time) {
  const [spec, port] = [await document("GitHub"), await freePort()];
  // Every turn has a new path, so no cache of replies can help.
  const get = (/** @type {number} */ turn) => request(`http://127.0.0.1:${port}/repos/ada/engine${turn}`);
  const ask = async (/** @type {number} */ turn) => {
    const { status, body } = await get(turn);
    assert(status === 200 && body.includes('"full_name"'), `the mock answered ${status}: ${body.slice(0, 300)}`);
  };
  const started = performance.now();
  return withServer(command(spec, port), async (server) => {
    while (server.isRunning() && !(await get(0).catch(() => null))) await sleep(2);
    const startMs = performance.now() - started;
    await ask(0);
    return { ms: await time(ask, startMs), mib: server.mib() };
  });
}

/**
 * @param {Race["goal"]} goal
 * @param {(command: Command) => Promise<Figure>} time
 * @returns {() => Promise<Outcome>}
 */
const race = (goal, time) => async () => ({ kind: "race", ours: await time(mock), peer: "Prism", theirs: await time(prism), goal });

/** @type {Record<string, Case[]>} */
export const rows = {
  mock: [
    {
      work: "`mock`, start to first reply, GitHub",
      run: race({ times: 30, memory: 0.25 }, (command) => repeat(() => withMock(command, (_, startMs) => startMs))),
    },
    { work: "A call to `mock`, GitHub", run: race({ times: 10, memory: 0.25 }, (command) => withMock(command, latency)) },
  ],
};
