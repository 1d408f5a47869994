// A script that passes a limit fails alone.
import assert from "node:assert/strict";
import test from "node:test";
import { codeMode, withHeldCalls } from "./library.mjs";

const onLinux = { skip: process.platform !== "linux" };

async function expectLimit(execute, code, message) {
  const answer = await execute(`console.log("before");\n${code}`);
  assert.deepEqual([answer.error?.kind, answer.logs], ["limit", ["before"]], `${code}: ${answer.text}`);
  assert.match(answer.error.message, message);
  return answer;
}

test("time", async (t) => {
  const { execute } = await withHeldCalls(t, ["--script-timeout", "1"]);
  const endless = ["while (true) {}", "/(a+)+$/.test('a'.repeat(50) + '!')", "await api.books.list()"];
  const others = [
    "for (;;) await 0",
    "await new Promise((done) => setTimeout(done, 1e9))",
    "(async () => { for (;;) await 0 })(); return 1",
  ];
  const answers = await Promise.all([...endless, ...others].map((code) => expectLimit(execute, code, /over 1s/)));
  assert.deepEqual(
    answers.slice(0, endless.length).map(({ error }) => error.line),
    [2, 2, 2],
  );
  assert.equal((await execute("1 + 1")).result, 2);
});

test("memory, while another script waits unharmed", async (t) => {
  const patience = ["--script-timeout", "200", "--call-timeout", "200"];
  const { execute, arrival } = await withHeldCalls(t, ["--script-memory", "32", "--allow-writes", ...patience]);
  const bystander = execute("await api.books.list(); return 'unharmed'");
  const held = await arrival();

  const hogs = [
    "const kept = []; for (;;) kept.push({ at: kept.length })",
    "new Array(1e9).fill(0)",
    "'x'.repeat(3e8).split('')",
    "new Uint8Array(40e6)",
    "const kept = []; for (;;) kept.push(new Uint8Array(1e6))",
    "const kept = []; for (;;) kept.push(new TextEncoder().encode('x'.repeat(1e6)))",
    "const bytes = new Uint8Array(24e6), rows = Array.from({ length: 25 }, () => new Array(125_000).fill(0)); [bytes, rows].length",
    // The same arguments for every call take little room in the isolate, and much on the host.
    `const { stringify } = JSON, args = stringify({ title: "x".repeat(2e6), authors: [], edition: { kind: "print", pages: 1 } });
     JSON.stringify = (value, replacer) => (replacer ? args : stringify(value));
     await Promise.all(Array.from({ length: 40 }, () => api.books.create(input)))`,
    "let text = 'x'; for (;;) text += text",
  ];
  if (!onLinux.skip)
    hogs.push(
      "const buffer = new ArrayBuffer(0, { maxByteLength: 1e9 }); buffer.resize(4e8); for (;;) new Uint8Array(buffer).fill(1)",
    );
  for (const code of hogs) await expectLimit(execute, code, /32 MB|allocation failed|string length|crashed/);
  const garbage = "for (let count = 0; count < 100; count++) new Uint8Array(4e6).fill(1); return 'collected'";
  assert.equal((await execute(garbage)).result, "collected");

  held.writeHead(204).end();
  assert.equal((await bystander).result, "unharmed");
});

test("calls and output", async (t) => {
  const { execute } = await codeMode(t, ["--max-calls", "2", "--max-output-tokens", "500"]);
  for (const code of ["for (;;) await api.books.list().catch(() => {})", "await api.books.list().all()"]) {
    const { calls, requests, error } = await expectLimit(execute, code, /more than 2 API calls/);
    assert.deepEqual([calls.map(({ status }) => status), requests.length, error.line], [[200, 200], 2, 2]);
  }

  const large = await expectLimit(
    execute,
    "Array.from({ length: 5000 }, (_, id) => ({ id }))",
    /ran to its end.*limit is 500/,
  );
  assert.deepEqual(large.result[0], { id: 0 });
  const chatty = await execute("for (let at = 0; at < 1e5; at++) console.log('line', at); return 'done'");
  assert.deepEqual([chatty.result, chatty.logs[0]], ["done", "line 0"]);
  assert.match(chatty.logs.at(-1), /log is cut/);
  const wordy = await execute("throw new Error('word '.repeat(1e6))");
  for (const { text } of [large, chatty, wordy]) assert(text.length < 500 * 8, `${text.length} characters`);
});

test("the limits are stated up front", async (t) => {
  const table = [
    [[], "50 s, 1000 calls, 6000 tokens"],
    [["--allow-writes"], "50 s, 1000 reads, 500 writes, 6000 tokens"],
    [["--allow-writes", "--max-calls", "7", "--script-timeout", "1.5", "--max-output-tokens", "900"], "1.5 s, 7 calls, 900 tokens"],
    [["--allow-writes", "--max-calls", "7", "--max-writes", "2"], "7 calls, of which 2 writes"],
  ];
  for (const [flags, limits] of table) {
    const [, { description }] = await (await codeMode(t, flags)).tools();
    assert(description.includes(limits), description);
  }
});

const READ = "await api.books.get({ book_id: 1 })";
const WRITE = "await api.books.delete({ book_id: 1 })";

test("by default, the longest walk leaves room for the writes", async (t) => {
  const { execute } = await codeMode(t);
  const { error, requests, writes } = await execute(`for (let at = 0; at < 1000; at++) ${READ}; for (;;) ${WRITE}`);
  assert.match(error.message, /more than 500 writes/);
  assert.deepEqual([requests.length, writes], [1500, "500 writes did happen (do not repeat)."]);
  assert.match((await execute(`${WRITE}; for (;;) ${READ}`)).error.message, /more than 1,000 reads/);
});

test("a given --max-calls bounds reads and writes together", async (t) => {
  const { execute } = await codeMode(t, ["--allow-writes", "--max-calls", "5", "--max-writes", "3"]);
  const mixed = await expectLimit(execute, `for (;;) ${READ}, ${WRITE}`, /more than 5 API calls/);
  const writing = await expectLimit(execute, `for (;;) ${WRITE}`, /more than 3 writes/);
  assert.deepEqual([mixed.requests.length, writing.requests.length], [5, 3]);
});

const SLOW_TO_CHECK = `type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
  type Many = \`\${Digit}\${Digit}\${Digit}\${Digit}\`;
  ${Array.from({ length: 400 }, (_, at) => `(0 as any as { [A in Many]: Exclude<Many, \`\${A}${at}\`> }[Many]).length;`).join("\n")}`;

test("a script waits only so long for a type checker", async (t) => {
  const { execute } = await codeMode(t, ["--check-timeout", "1", "--queue-timeout", "0.05"]);
  // No machine has more than four checkers.
  const answers = await Promise.all(Array.from({ length: 5 }, () => execute(SLOW_TO_CHECK)));
  assert.deepEqual(new Set(answers.map(({ error }) => error.kind)), new Set(["limit"]));
  assert.match(answers.map(({ error }) => error.message).join("\n"), /waited 50ms for a type checker/);
});

test("a script that stalls the check, or is too deep or too long for it, fails alone", async (t) => {
  const { execute } = await codeMode(t, ["--check-timeout", "3"]);
  const scripts = [SLOW_TO_CHECK, "[".repeat(100_000), `// ${"x".repeat(1 << 20)}`, "1 + 1"];
  const answers = await Promise.all(scripts.map((code) => execute(code)));
  assert.deepEqual(
    answers.map(({ error, result }) => error?.kind ?? result),
    ["limit", "limit", "limit", 2],
  );
});
