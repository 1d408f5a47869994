// `gen --watch`.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { binary, mockApi, start, succeed, tempDir } from "../support.mjs";
import { documentOf, json } from "./project.mjs";

function watch(t, files, ...flags) {
  const folder = tempDir(files);
  const running = start(t, binary, ["gen", "--watch", "--out", "dist", ...flags], {}, folder);
  const read = (name) => (fs.existsSync(path.join(folder, "dist", name)) ? fs.readFileSync(path.join(folder, "dist", name), "utf8") : "");
  const write = (name, value) => fs.writeFileSync(path.join(folder, name), typeof value === "string" ? value : JSON.stringify(value));
  return { ...running, folder, read, write, has: (text, name = "index.d.ts") => running.until(() => read(name).includes(text), { awaited: text }) };
}

test("it follows referenced files, overlays and settings, and a broken edit keeps the last output", async (t) => {
  const overlay = (title) => ({ overlay: "1.0.0", info: { title: "o", version: "1" }, actions: [{ target: "$.info", update: { title } }] });
  const { has, read, said, write } = watch(t, {
    "openapi.json": documentOf({}, { "/pet": { get: { responses: { 200: json({ $ref: "pet.json" }) } } } }),
    "pet.json": { enum: ["cat"] },
    "overlay.json": overlay("First"),
    "twinspec.toml": 'spec = "openapi.json"\noverlay = "overlay.json"',
  });
  await has('"cat"');
  write("pet.json", { enum: ["dog"] });
  await has('"dog"');
  write("overlay.json", overlay("Second"));
  await has("Second");

  write("pet.json", '{ "enum": [');
  await said(/error: pet\.json seems to be cut off/);
  assert.match(read("index.d.ts"), /"dog"/);
  write("pet.json", { $ref: "later.json" });
  await said(/later\.json does not exist/);
  write("later.json", { enum: ["emu"] });
  await has('"emu"');

  write("twinspec.toml", "spec = ");
  await said(/error: cannot read twinspec\.toml/);
  write("twinspec.toml", 'spec = "openapi.json"\nwith = "enums"');
  await has("emu", "enums.js");
});

test("it waits for a development server, and generates only when its document changes", async (t) => {
  let document;
  const server = await mockApi(() => (document ? { json: document } : { status: 503 }));
  t.after(server.close);
  const { has, output, said, until } = watch(t, {}, "--spec", `${server.url}/openapi.json`, "--no-verify");
  await said(/error: .*503/);
  document = documentOf({ Pet: { enum: ["cat"] } });
  await has('"cat"');
  const polls = server.requests.length;
  await until(() => server.requests.length > polls + 1);
  assert.equal(output().match(/^Wrote/gm).length, 1);
  document = documentOf({ Pet: { enum: ["dog"] } });
  await has('"dog"');
});

test("it notices new settings, and a link that is pointed elsewhere", async (t) => {
  const document = documentOf({}, { "/pet": { get: { responses: { 200: json({ $ref: "link.json" }) } } } });
  const files = { "openapi.json": document, "cat.json": { enum: ["cat"] }, "dog.json": { enum: ["dog"] } };
  const { folder, has, write } = watch(t, files, "--spec", "openapi.json", "--no-verify");
  for (const pet of ["cat", "dog"]) {
    fs.symlinkSync(`${pet}.json`, path.join(folder, "next"));
    fs.renameSync(path.join(folder, "next"), path.join(folder, "link.json"));
    await has(`"${pet}"`);
  }
  write("twinspec.toml", 'with = "enums"');
  await has("export", "enums.js");
});

test("a call that is away for one run keeps its name from --previous", async (t) => {
  const get = (operationId) => ({ get: { operationId, tags: ["pets"], responses: { 200: json({ type: "string" }) } } });
  const released = tempDir({ "openapi.json": documentOf({}, { "/a": get("feed"), "/b": get("groom") }) });
  await succeed(binary, ["gen", "--spec", "openapi.json", "--out", "dist", "--no-verify"], { cwd: released });
  const out = path.join(released, "dist");
  const { output, said, until } = start(t, binary, ["gen", "--watch", "--spec", "openapi.json", "--out", out, "--previous", out, "--no-verify"], {}, released);
  await said(/Watching/);
  for (const paths of [{ "/a": get("feed") }, { "/a": get("feed"), "/b": get("brush") }]) {
    const runs = output().match(/^Watching/gm).length;
    fs.writeFileSync(path.join(released, "openapi.json"), JSON.stringify(documentOf({}, paths)));
    await until(() => output().match(/^Watching/gm).length > runs);
  }
  assert.match(fs.readFileSync(path.join(out, "index.d.ts"), "utf8"), /groom\(/);
});
