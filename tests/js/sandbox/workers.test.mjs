// Workers come and go with their server, and scripts that wait leave room for others.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import test from "node:test";
import { about, childrenOf, treeOf } from "../processes.mjs";
import { until } from "../support.mjs";
import { codeMode, withHeldCalls } from "./library.mjs";

const onLinux = { skip: process.platform !== "linux" };

const statusOf = (pid) => about(pid, "status");
const isRunning = (pid) => /^State:\s+[^ZX\s]/m.test(statusOf(pid));
/** The server's children are the checkers and the template, whose own children run the scripts. */
const runnersOf = ({ pid }) => childrenOf(pid).flatMap(childrenOf);
const workersOf = ({ pid }) => treeOf(pid).slice(1);

async function untilEnded(pids) {
  assert(pids.length > 0);
  await until(() => !pids.some(isRunning));
}

/** Also waits for their threads, since a process's files stay open until its last thread has gone. */
async function killAll(pids) {
  for (const pid of pids) process.kill(pid, "SIGKILL");
  await until(() => !pids.some((pid) => /^Threads:\t(?!1\n)/m.test(statusOf(pid)) || isRunning(pid)));
}

const PATIENCE = ["--script-timeout", "200", "--call-timeout", "200", "--queue-timeout", "200"];

test("cancelling stops a script and its calls", onLinux, async (t) => {
  const { send, child, arrival, said } = await withHeldCalls(t);
  const params = { name: "execute", arguments: { code: "api.books.list(); for (;;) {}" } };
  send("doomed", JSON.stringify({ jsonrpc: "2.0", id: "doomed", method: "tools/call", params })).catch(() => {});
  const hungUp = once(await arrival(), "close");
  const runners = runnersOf(child);
  child.stdin.write('{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"doomed"}}\n');
  await Promise.all([
    hungUp,
    untilEnded(runners),
    said(/script cancelled.*\n {2}\| api.books.list.*\n {2}books.list\(\) -> no reply/),
  ]);
});

test("workers are confined, are replaced when lost, and end with a server that is killed", onLinux, async (t) => {
  const { execute, child, arrival } = await withHeldCalls(t);
  await execute("1");
  const workers = workersOf(child);
  assert.equal(workers.length, 3);
  for (const pid of workers) {
    assert.match(statusOf(pid), /NoNewPrivs:\t1\nSeccomp:\t2/);
    assert.equal(about(pid, "environ"), "MIMALLOC_ALLOW_THP=0\0TZ=UTC\0");
    assert.deepEqual(fs.readdirSync(`/proc/${pid}/fd`), ["0", "1", "2"]);
    assert.doesNotMatch(about(pid, "maps"), /^\S+ ...s /m, "it has shared memory");
  }
  await killAll(workers);

  execute("api.books.list(); for (;;) {}").catch(() => {});
  await arrival();
  const orphans = workersOf(child);
  child.kill("SIGKILL");
  await untilEnded(orphans);
});

test("a script outlives the template that its worker was copied from", onLinux, async (t) => {
  const { execute, child, arrival } = await withHeldCalls(t, PATIENCE);
  const waiting = execute("await api.books.list(); return 'unharmed'");
  const held = await arrival();
  await killAll(childrenOf(child.pid));
  assert.equal((await execute("1 + 1")).result, 2);
  held.writeHead(204).end();
  assert.equal((await waiting).result, "unharmed");
});

test("a script outlives the signals that a terminal sends to every process", onLinux, async (t) => {
  const { execute, child, arrival } = await withHeldCalls(t, PATIENCE);
  const waiting = execute("await api.books.list(); return 'unharmed'");
  const held = await arrival();
  for (const pid of workersOf(child)) for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.kill(pid, signal);
  held.writeHead(204).end();
  assert.equal((await waiting).result, "unharmed");
});

test("more scripts can wait than can compute, each in its own process with its own random numbers", async (t) => {
  const { execute, child, arrival } = await withHeldCalls(t, PATIENCE);
  const code = "const first = Math.random(); await api.books.list(); return first";
  const sleepers = Array.from({ length: 70 }, () => execute("await new Promise((done) => setTimeout(done, 1e6))"));
  for (const sleeper of sleepers) sleeper.catch(() => {});
  const answers = [execute(code)];
  const held = [await arrival()];
  answers.push(execute(code));
  held.push(await arrival());
  if (!onLinux.skip) await until(() => runnersOf(child).length === 72);
  for (const response of held) response.writeHead(204).end();
  const [one, other] = (await Promise.all(answers)).map(({ result }) => result);
  assert(one > 0 && other > 0 && one !== other, `${one} and ${other}`);
});

test("scripts that wait share a total of memory, which never fails a small one", async (t) => {
  const { execute, arrival } = await withHeldCalls(t, ["--total-script-memory", "64", ...PATIENCE]);
  const keep = "const kept = new Uint8Array(40e6).fill(1); await api.books.list(); return kept.length";
  const first = execute(keep);
  const held = await arrival();
  // Either of the two may be the one that finds no room.
  const second = execute("const kept = new Uint8Array(40e6).fill(1); await new Promise((done) => setTimeout(done, 1e6))");
  const { error } = await Promise.race([first, second]);
  assert.equal(error.kind, "limit");
  assert.match(error.message, /short of memory.*--total-script-memory/);
  assert.equal((await execute("await new Promise((done) => setTimeout(done, 100)); return 1")).result, 1);
  held.writeHead(204).end();
  for (const script of [first, second]) script.catch(() => {});
});

test("the arguments of calls that wait count against the total", async (t) => {
  const { execute } = await withHeldCalls(t, ["--allow-writes", "--total-script-memory", "40", "--max-parallel", "1", ...PATIENCE]);
  const { error } = await execute(`const title = "x".repeat(1e5), calls = [];
    for (let at = 0; at < 300; at++) calls.push(api.books.update({ book_id: 1, title })), await new Promise((done) => setTimeout(done));
    await Promise.all(calls);`);
  assert.match(error.message, /short of memory/);
});

test("a script cannot claim to wait, or to have ended, and go on computing", async (t) => {
  const { execute } = await codeMode(t);
  const claims = ['{"waits":{"bytes":0}}', '{"returned":{"unanswered":[],"iterated":[]}}', '{"log":{}},"waits":{"bytes":0}'];
  for (const claim of claims) {
    const { error } = await execute("JSON.stringify = () => input.claim; console.log('1'); for (;;) {}", { claim });
    assert.match(error.message, /sent nonsense/, claim);
  }
});
