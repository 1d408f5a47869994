// The API that a case's calls go to, and what it must see of them.
import assert from "node:assert/strict";
import { mockApi } from "../support.mjs";

const PREFIX = "/prefix";

async function partsOf({ body, headers }) {
  const form = await new Response(body, { headers }).formData();
  const part = async ([name, value]) => ({ name, value: Buffer.from(await new Blob([value]).arrayBuffer()) });
  return Promise.all([...form].map(part));
}

async function assertRequest(seen, expected) {
  assert.deepEqual([seen.method, seen.url], [expected.method, PREFIX + expected.url]);
  for (const [name, value] of Object.entries(expected.headers ?? {})) {
    assert.equal(seen.headers[name]?.replace(/;\s*charset=utf-8/i, ""), value, `the header ${name}`);
  }
  for (const name of expected.absentHeaders ?? []) assert(!(name in seen.headers), `the header ${name} is sent`);
  if ("json" in expected) assert.deepEqual(JSON.parse(seen.body), expected.json);
  if ("text" in expected) assert.equal(String(seen.body), expected.text);
  if ("bytes" in expected) assert.deepEqual(seen.body, Buffer.from(expected.bytes));
  if ("multipart" in expected) {
    assert.deepEqual(await partsOf(seen), expected.multipart.map(({ name, value }) => ({ name, value: Buffer.from(value) })));
  }
}

export async function startUpstream() {
  let reply;
  const { url, requests, close } = await mockApi(() => reply);
  return {
    baseUrl: url + PREFIX,
    close,

    /** Runs `send` with the call's reply ready, asserts what arrived, and gives what `send` gave. */
    async during({ request, refused, respond = { status: 204 }, source }, send) {
      reply = { status: respond.status, headers: respond.headers, body: respond.bytes ?? respond.text ?? "" };
      const outcome = await send();
      const seen = requests.splice(0);
      assert.equal(seen.length, refused ? 0 : 1, `requests sent by ${source}`);
      if (!refused) await assertRequest(seen[0], request);
      return outcome;
    },
  };
}
