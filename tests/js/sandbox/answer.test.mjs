// What an answer says after a failure: briefly, what happened to the writes, and where a large result's size lies.
import assert from "node:assert/strict";
import test from "node:test";
import { codeMode } from "./library.mjs";

test("an answer", async (t) => {
  const { execute } = await codeMode(t);

  await t.test("folds like calls, and lists the write that failed", async () => {
    const { writes, calls } = await execute(`for (let year = 1901; ; year++) {
      await api.books.get({ book_id: 1 });
      await api.books.update({ book_id: year > 1940 ? 9 : 1, year });
    }`);
    assert.equal(writes, "40 writes did happen (do not repeat), 1 write failed.");
    assert.deepEqual(calls, [
      { call: "books.get", status: 200, line: 2, count: 41 },
      { call: "books.update", args: '{"book_id":1,"year":1901}', status: 200, line: 3, count: 40, lastArgs: '{"book_id":1,"year":1940}' },
      { call: "books.update", args: '{"book_id":9,"year":1941}', status: 404, line: 3 },
    ]);
  });

  await t.test("stays short for many unlike calls, and keeps the writes", async () => {
    const reads = "await api.books.get({ book_id: 1 });\n".repeat(60);
    const { calls } = await execute(`${reads}await api.books.delete({ book_id: 1 }); throw 1`);
    assert.deepEqual([calls.length, calls.at(-1).call], [20, "books.delete"]);
  });

  await t.test("says nothing of writes if there was none, or all went as the script meant", async () => {
    for (const code of ["await api.books.get({ book_id: 9 })", "await api.books.delete({ book_id: 1 })"])
      assert.equal((await execute(code)).writes, undefined);
  });

  await t.test("gives the shape of a result that is too large, and says that its writes happened", async () => {
    const { error, result, text } = await execute(`await api.books.delete({ book_id: 1 });
      return { total: 300, rows: Array.from({ length: 300 }, (_, id) => ({ id, "\\ud800": 1, notes: "word ".repeat(99) })) }`);
    assert.match(error.message, /1 write did happen/);
    assert.match(error.message, /{ rows \(99%\): Array\(300\) of { notes \(9\d%\): string, id, .* }, total }$/);
    assert.deepEqual([error.kind, result.total, result.rows[0].id], ["limit", 300, 0]);
    assert(text.length < 2500, text);
  });
});

test("a write that met a server error may have happened", async (t) => {
  const { execute } = await codeMode(t, ["--allow-writes"], (_, response) => response.writeHead(502).end());
  const { writes } = await execute("await api.books.update({ book_id: 1, year: 1815 })");
  assert.equal(writes, "1 write met a server error (check before repeating).");
});

test("writes that a stopped script was waiting for are not called pending", async (t) => {
  const { execute } = await codeMode(t, ["--allow-writes", "--max-writes", "2"]);
  const { calls } = await execute("await Promise.all([1, 2, 3].map((book_id) => api.books.delete({ book_id })))");
  assert.deepEqual(calls.map(({ status, pending }) => [status, pending]), [[204, undefined], [204, undefined]]);
});
