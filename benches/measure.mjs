import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { run, tempDir } from "../tests/js/support.mjs";
import { options } from "./options.mjs";

/**
 * @typedef {object} Figure
 * @property {number} ms Wall time.
 * @property {number} mib A command's peak resident memory, or the PSS of a server's processes once its work is done.
 */

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(samples: Figure[]) => Figure} */
const medianFigure = (samples) => ({ ms: median(samples.map(({ ms }) => ms)), mib: median(samples.map(({ mib }) => mib)) });

/**
 * The median of repeated runs: three, or up to fifteen while they fit in three seconds, or fewer once they pass 15 seconds.
 * @param {() => Promise<Figure>} sample
 * @returns {Promise<Figure>}
 */
export async function repeat(sample) {
  const started = performance.now();
  const samples = [await sample()];
  const wantsMore = () => samples.length < 15 && performance.now() - started < (samples.length < 3 ? 15_000 : 3000);
  if (!options.once) while (wantsMore()) samples.push(await sample());
  return medianFigure(samples);
}

/** @type {Map<string, Promise<Figure>>} */
const timed = new Map();

/** @param {string[]} command */
const keyOf = (command) => JSON.stringify(command);

/**
 * Times a command, each run in a new working folder. Rows that name the same command share its figure.
 * @param {string[]} command
 * @param {number[]} codes The exit codes that mean it did the work.
 */
export function timeCommand(command, codes = [0]) {
  const key = keyOf(command);
  const figure = timed.get(key) ?? repeat(() => runOnce(command, codes));
  timed.set(key, figure);
  return figure;
}

/**
 * Times two commands by turns, so that a busy spell of the machine falls on both. `timeCommand` then gives their figures.
 * @param {string[]} quick It runs five times in each turn.
 * @param {string[]} slow
 */
export async function timeByTurns(quick, slow) {
  if (timed.has(keyOf(quick)) || timed.has(keyOf(slow))) return;
  /** @type {Figure[]} */
  const samples = [];
  const theirs = await repeat(async () => {
    for (let turn = 0; turn < (options.once ? 1 : 5); turn++) samples.push(await runOnce(quick, [0]));
    return runOnce(slow, [0]);
  });
  timed.set(keyOf(quick), Promise.resolve(medianFigure(samples))).set(keyOf(slow), Promise.resolve(theirs));
}

/**
 * @param {string[]} command
 * @param {number[]} codes
 */
async function runOnce(command, codes) {
  const cwd = tempDir();
  const started = performance.now();
  const { code, stderr } = await run("/usr/bin/time", ["--quiet", "--format=%M", "--output=.peak", ...command], {
    cwd,
  });
  const ms = performance.now() - started;
  assert(codes.includes(code), `${command.join(" ")} exited with ${code}\n${stderr.slice(0, 600)}`);
  const mib = Number(fs.readFileSync(path.join(cwd, ".peak"), "utf8")) / 1024;
  fs.rmSync(cwd, { recursive: true });
  return { ms, mib };
}

/**
 * The median time of a request, asked one after another for three seconds after a warm-up.
 * @param {(turn: number) => Promise<unknown>} ask Gets a new number each time.
 */
export async function latency(ask) {
  let turn = 0;
  const timeFor = async (/** @type {number} */ ms) => {
    const times = [];
    for (const end = performance.now() + ms; times.length === 0 || performance.now() < end;) {
      const started = performance.now();
      await ask(turn++);
      times.push(performance.now() - started);
    }
    return times;
  };
  await timeFor(options.once ? 0 : 1000);
  return median(await timeFor(options.once ? 0 : 3000));
}

/**
 * The median times of requests that take turns for three seconds after a warm-up, so that a small difference shows.
 * @param {(() => Promise<unknown>)[]} asks
 */
export async function sideBySide(...asks) {
  const times = asks.map(() => /** @type {number[]} */ ([]));
  await latency(async (turn) => {
    // Going both ways, so that neither always follows the other.
    for (const [at, ask] of turn % 2 ? asks.entries() : [...asks.entries()].toReversed()) {
      const started = performance.now();
      await ask();
      times[at].push(performance.now() - started);
    }
  });
  return times.map((all) => median(all.slice(all.length >> 2)));
}

/**
 * Milliseconds per answer while all these clients keep asking, for five seconds after a warm-up.
 * @param {((turn: number) => Promise<unknown>)[]} clients
 */
export async function underLoad(clients) {
  let turn = 0;
  const loadFor = async (/** @type {number} */ ms) => {
    const [started, first] = [performance.now(), turn];
    const keepAsking = async (/** @type {(typeof clients)[number]} */ ask) => {
      do await ask(turn++);
      while (performance.now() - started < ms);
    };
    await Promise.all(clients.map(keepAsking));
    return (performance.now() - started) / (turn - first);
  };
  await loadFor(options.once ? 0 : 2000);
  return loadFor(options.once ? 0 : 5000);
}
