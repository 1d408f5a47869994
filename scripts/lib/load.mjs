// The body of scripts/load.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { parseArgs } from "node:util";
import { mibOf, treeOf } from "../../tests/js/processes.mjs";
import { example, listen } from "../../tests/js/support.mjs";

const USAGE = `Usage: scripts/load [OPTIONS]

Sends scripts to a server over HTTP, against a mock of the example API. One in twenty loops, exhausts its memory or
throws. Exits 1 unless each gets its own right answer and memory stays flat. Needs Linux, for /proc.

  --binary FILE  The twinspec to run [default: target/release/twinspec]
  --scripts N    How many [default: 10000]
  --at-once N    How many at a time [default: 32]
  --timeout N    The seconds that each may run, and each loop therefore does [default: 3]`;

const { values: options } = parseArgs({
  options: {
    binary: { type: "string", default: path.join(import.meta.dirname, "../../target/release/twinspec") },
    scripts: { type: "string", default: "10000" },
    "at-once": { type: "string", default: "32" },
    timeout: { type: "string", default: "3" },
    help: { type: "boolean" },
  },
});

/** How much more the last quarter of the run may hold than the second, by when the workers have all started. */
const MOST_GROWTH = 1.25;
const SAMPLE_MS = 250;

/** @type {[code: string, kind: string, message: RegExp][]} */
const MISBEHAVIOURS = [
  ["for (;;) {}", "limit", /ran for over/],
  ["const kept = []; for (;;) kept.push(new Array(100_000).fill(0));", "limit", /memory/],
  ['throw new Error("thrown");', "runtime", /thrown/],
  ["const kept = []; for (;;) kept.push(new Uint8Array(1e7).fill(1));", "limit", /allocation failed|memory/],
  ["await api.books.get({ book_id: -1 });", "api", /404/],
];

/**
 * Runs script number `turn`, whose text, input, calls, log and answer are like no other's.
 * @param {string} url
 * @param {number} turn
 */
async function execute(url, turn) {
  const fault = turn % 20 === 19 ? MISBEHAVIOURS[Math.floor(turn / 20) % MISBEHAVIOURS.length] : undefined;
  const code = `const first${turn}${turn % 2 ? ": Book" : ""} = await api.books.get({ book_id: input.id });
    console.log(first${turn}.title);
    ${fault?.[0] ?? ""}
    const second = await api.books.get({ book_id: first${turn}.id + 1 });
    return [${turn}, second.title, globalThis.seen ??= ${turn}];`;
  const params = { name: "execute", arguments: { code, input: { id: turn } } };
  const headers = { accept: "application/json, text/event-stream", "content-type": "application/json" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: turn, method: "tools/call", params });
  const response = await fetch(url, { method: "POST", headers, body });
  const { text } = (await response.json()).result.content[0];
  const { result, error, logs } = JSON.parse(text);
  const expected = {
    result: fault ? undefined : [turn, `Book ${turn + 1}`, turn],
    kind: fault?.[1],
    logs: [`Book ${turn}`],
  };
  assert.deepEqual({ result, kind: error?.kind, logs }, expected, text);
  if (fault) assert.match(error.message, fault[2]);
}

/**
 * In MiB, the share of anonymous memory of each of a server's processes, the server first.
 * @param {number} server
 */
const memoryOf = (server) => treeOf(server).map((pid) => mibOf([pid], "Pss_Anon"));

/**
 * The lower quartile: a leak raises it, and a script that is exhausting its memory does not.
 * @type {(values: number[]) => number}
 */
const usual = (values) => values.toSorted((one, other) => one - other)[values.length >> 2] ?? 0;

/** @param {string} baseUrl */
async function startServer(baseUrl) {
  const flags = [
    "--spec",
    example,
    "--base-url",
    baseUrl,
    "--http",
    "0",
    "--log",
    "off",
    "--script-timeout",
    options.timeout,
  ];
  const server = spawn(options.binary, ["serve", ...flags], { stdio: ["ignore", "ignore", "pipe"] });
  process.on("exit", () => server.kill());
  const ended = once(server, "exit").then(() => assert.fail("the server has ended"));
  let said = "";
  for (;;) {
    said += await Promise.race([once(server.stderr, "data"), ended]);
    const url = /listening on (\S+) /.exec(said)?.[1];
    if (url) return { url: `${url}/code-mode`, pid: Number(server.pid) };
  }
}

async function main() {
  const mock = await listen(
    (/** @type {{ url: string }} */ { url }, /** @type {import("node:http").ServerResponse} */ response) => {
      const id = Number(url.split("/").at(-1));
      response
        .writeHead(id < 0 ? 404 : 200, { "content-type": "application/json" })
        .end(JSON.stringify({ id, title: `Book ${id}` }));
    },
  );
  const { url, pid } = await startServer(mock.url);
  const [total, started] = [Number(options.scripts), performance.now()];
  let [next, wrong] = [0, 0];

  /** @type {number[][][]} */
  const quarters = [[], [], [], []];
  const sampler = setInterval(
    () => quarters[Math.min(3, Math.floor((4 * next) / total))].push(memoryOf(pid)),
    SAMPLE_MS,
  );
  const client = async () => {
    for (let turn = next++; turn < total; turn = next++) {
      await execute(url, turn).catch(
        (error) => ++wrong <= 10 && console.log(`script ${turn}: ${error.message.slice(0, 400)}`),
      );
    }
  };
  await Promise.all(Array.from({ length: Number(options["at-once"]) }, client));
  clearInterval(sampler);

  const sum = (/** @type {number[]} */ sample) => sample.reduce((all, each) => all + each);
  const memory = quarters.map((samples) => ({
    server: Math.round(usual(samples.map(([server]) => server))),
    "with workers": Math.round(usual(samples.map(sum))),
    peak: Math.round(Math.max(0, ...samples.map(sum))),
    workers: usual(samples.map((sample) => sample.length - 1)),
  }));
  console.log("Anonymous PSS in MiB, in each quarter of the run (lower quartiles, but for the peak):");
  console.table(memory);
  const isFlat = /** @type {const} */ (["server", "with workers"]).every(
    (key) => memory[3][key] <= MOST_GROWTH * memory[1][key],
  );
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(
    `${total - wrong} of ${total} answers are right, in ${seconds} s. Memory ${isFlat ? "is flat" : "grew"}.`,
  );
  return wrong === 0 && isFlat;
}

if (options.help) console.log(USAGE);
else process.exit((await main()) ? 0 : 1);
