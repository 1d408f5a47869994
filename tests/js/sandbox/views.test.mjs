// One checker serves every view of the API. Here the test is its host, and speaks the protocol of src/sandbox/protocol.rs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import test from "node:test";
import { binary, until } from "../support.mjs";

/** Gives a function that checks a script against a view, which is an id and its declarations by name. */
async function startChecker(t) {
  const child = spawn(binary, ["worker", "check", "library"], { stdio: ["pipe", "pipe", "ignore"] });
  t.after(() => child.kill("SIGKILL"));
  const send = (message, payload) => {
    const frame = Buffer.from(`....${JSON.stringify(message)}\0${payload}`);
    frame.writeUInt32BE(frame.length - 4);
    child.stdin.write(frame);
  };
  const read = (bytes) => until(() => child.stdout.read(bytes));
  const receive = async () => JSON.parse(String(await read((await read(4)).readUInt32BE())).split("\0")[0]);
  await receive();
  return async ({ id, client, declarations }, code) => {
    send({ Check: { view: id, client } }, code);
    for (;;) {
      const { declare, refused, runnable } = await receive();
      if (!declare) return runnable ? "runs" : JSON.stringify(refused);
      send("Declared", declarations[declare] ?? "");
    }
  };
}

/** Views give the same names to different things, since a declaration is named for its place among the operations. */
const view = (id, client, group, field) => ({
  id,
  client,
  declarations: {
    Client: `export interface Client { ${group}: $$group0; }`,
    $$group0: "export interface $$group0 { get: $$call0; }",
    $$call0: "export interface $$call0 { (args: {}): Reply<Item> }",
    Item: `export interface Item { ${field}: string }`,
  },
});

test("a checker shows no view's names or types in another's checks", async (t) => {
  const check = await startChecker(t);
  const [staff, guest] = [view(1, "office", "payroll", "salary"), view(2, "library", "books", "title")];
  for (let round = 0; round < 2; round++) {
    assert.equal(await check(staff, "(await office.payroll.get({})).salary"), "runs");
    assert.equal(await check(guest, "(await library.books.get({})).title"), "runs");
    assert.match(await check(staff, "(await office.payroll.get({})).salry"), /salary/);
    for (const code of ["api.payrol.get({})", "(await api.books.get({})).salry"]) {
      const refusal = await check(guest, code);
      assert.match(refusal, /"kind":"type"/);
      assert.doesNotMatch(refusal, /payroll|salary|office/);
    }
  }
});
