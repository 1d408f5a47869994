// What a model is told of a list's further pages, in a script's answer and in a classic tool's result.
import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { document, overStdio, parameter } from "../server/start.mjs";
import { generate, mockApi, readJson } from "../support.mjs";

const integer = { type: "integer" };
const reply = { type: "array", items: integer };
const [page, limit, colour] = [["page", { ...integer, default: 1 }], ["limit", integer], ["colour"]].map((each) => parameter("query", ...each));
const spec = document({
  "GET /counted": { name: "things.counted", reply, parameters: [page, limit, colour] },
  "GET /open": { name: "things.open", reply, parameters: [page] },
  "GET /tokens": { name: "things.tokens", reply, parameters: [limit, parameter("query", "token", undefined, { description: "A token" })] },
  "GET /linked": { name: "things.linked", reply },
});

const api = await mockApi(({ url }) => {
  const { pathname, searchParams: query } = new URL(url, api.url);
  const [at, size] = [Number(query.get("page") ?? query.get("token") ?? 1), Number(query.get("limit") ?? 2)];
  const counts = pathname === "/counted" && { "x-total-count": 5 };
  const links = /tokens|linked/.test(pathname) && at < 3 && { "next-page": `${pathname}?token=${at + 1}` };
  return { json: [1, 2, 3, 4, 5].slice((at - 1) * size, at * size), headers: counts || links };
});

test("an answer notes an awaited list that goes on, unless the script fetched the rest", async (t) => {
  const { call } = await overStdio(t, ["--spec", spec, "--mode", "code", "--base-url", api.url]);
  const counted = "things.counted has more pages (5 items in all). `await` gave one: use `.all()` or `for await`.";
  for (const [code, ...expected] of [
    ["await api.things.counted()", counted],
    ["await api.things.counted(); await api.things.counted({ colour: 'red' })", counted],
    ["await api.things.counted(); await api.things.counted({ page: 2 }); await api.things.counted({ page: 3 })"],
    ["await api.things.counted({ colour: 'red' }); await api.things.counted({ colour: 'blue' }).all()", counted],
    ["await api.things.counted({ limit: 1 }); await api.things.counted().all()"],
    ["await api.things.counted({ limit: 9 })"],
    ["await api.things.counted().all({ limit: 1 })"],
    ["await api.things.open()", "things.open may have more pages. `await` gave one: use `.all()` or `for await`."],
    ["await api.things.tokens()", 'things.tokens has more pages. For the next, call it again with {"token":"2"}'],
    ["for (const token of [undefined, '2', '3']) await api.things.tokens({ token })"],
  ]) {
    const { result, notes = [] } = JSON.parse((await call("execute", { code: `${code}; return 1` })).text);
    assert.deepEqual([result, notes], [1, expected], code);
  }
});

test("a tool's schema allows the page number that its result offers", async (t) => {
  const { call } = await overStdio(t, ["--spec", spec, "--mode", "classic", "--base-url", api.url]);
  const { note } = await call("things_linked", {});
  const offered = JSON.parse(note.slice(note.indexOf("{")));
  const { inputSchema } = readJson(await generate(spec), "mcp.json").tools.find(({ name }) => name === "things_linked");
  assert.deepEqual([offered, new Ajv().validate(inputSchema, offered)], [{ _page: 2 }, true]);
  assert.equal((await call("things_linked", offered)).text, "[3,4]");
});
