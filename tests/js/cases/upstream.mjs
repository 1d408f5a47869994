// The API that a case's calls go to, and what it must see of them.
import assert from "node:assert/strict";
import { mockApi } from "../support.mjs";

const PREFIX = "/prefix";

const essence = (mediaType) => mediaType?.split(";")[0].trim();

/** The platform's parser reads a form. Parts that have no names are beyond it. */
async function partsOf({ body, headers }) {
  if (essence(headers["content-type"]) === "multipart/form-data") {
    const form = await new Response(body, { headers }).formData();
    const part = async ([name, file]) => ({ name, filename: file.name, type: file.type, value: Buffer.from(await new Blob([file]).bytes()) });
    return Promise.all([...form].map(part));
  }
  const texts = `\r\n${body.toString("latin1")}`.split(`\r\n--${headers["content-type"].split("boundary=")[1]}`).slice(1, -1);
  return texts.map((text) => {
    const [head, content] = text.split(/\r\n\r\n(.*)/s);
    return { type: /^content-type: (.*)/im.exec(head)?.[1], value: Buffer.from(content, "latin1") };
  });
}

function assertParts(parts, expected) {
  assert.equal(parts.length, expected.length);
  for (const [at, { value, json, filename, ...head }] of expected.entries()) {
    assert.partialDeepStrictEqual(parts[at], head);
    if (json === undefined) assert.deepEqual(parts[at].value, Buffer.from(value));
    else assert.deepEqual(JSON.parse(parts[at].value), json);
    if (filename) assert.equal(filename === true ? Boolean(parts[at].filename) : parts[at].filename, filename);
  }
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
  if ("mediaType" in expected) assert.equal(essence(seen.headers["content-type"]), expected.mediaType);
  if ("jsonLines" in expected) assert.deepEqual(String(seen.body).trimEnd().split("\n").map((line) => JSON.parse(line)), expected.jsonLines);
  if ("multipart" in expected) assertParts(await partsOf(seen), expected.multipart);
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
