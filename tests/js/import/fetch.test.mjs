// Documents that come from stdin or a URL, and what they may reach from there.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { mockApi, readJson, tempDir, twinspec } from "../support.mjs";

const PART = { type: "object", properties: { marker: { type: "string" } } };
const SECRET = "dummy-credential";

const referringTo = ($ref) => ({
  openapi: "3.1.0",
  info: { title: "Parts", version: "1" },
  servers: [{ url: "../v1" }],
  paths: { "/parts": { get: { responses: { 200: { description: "A part", content: { "application/json": { schema: { $ref } } } } } } } },
});

/** Serves each path's JSON, or redirects to it if it is a string. */
const host = (files) =>
  mockApi(({ url }) => {
    const file = files[url.split("?")[0]];
    return typeof file === "string" ? { status: 302, headers: { location: file } } : { status: file ? 200 : 404, json: file };
  });

async function gen(flags, options = {}) {
  const out = path.join(tempDir(), "dist");
  const run = await twinspec(["gen", "--no-verify", "--out", out, ...flags], { env: { TOKEN: SECRET }, ...options });
  const text = run.code === 0 ? fs.readdirSync(out).map((name) => fs.readFileSync(path.join(out, name))).join("") : "";
  return { ...run, out, text };
}

const tokens = (server) => server.requests.map(({ headers }) => headers["x-token"]);
const HEADER = ["--spec-header", "X-Token=env:TOKEN"];

test("stdin's references start from the working folder", async () => {
  const cwd = tempDir({ "part.json": PART });
  const { text, stderr } = await gen(["--spec", "-"], { cwd, input: JSON.stringify(referringTo("part.json")) });
  assert.match(text, /marker\?: string/, stderr);
});

test("references and servers are relative to the URL that a redirect ends at", async () => {
  const home = await host({ "/latest": "/docs/api/main", "/docs/api/main": referringTo("part"), "/docs/api/part": PART });
  const { text, out, stderr } = await gen(["--spec", `${home.url}/latest`, ...HEADER]);
  assert.match(text, /marker\?: string/, stderr);
  assert.deepEqual(readJson(out, "api.json").server, { url: "/docs/v1" });
  assert.deepEqual(tokens(home), [SECRET, SECRET, SECRET]);
});

test("the address of this machine stays out of the files, but a script's calls still go there", async () => {
  const flows = { clientCredentials: { tokenUrl: "token", scopes: {} } };
  const components = { securitySchemes: { oauth: { type: "oauth2", flows, description: "Ask the\nfront desk." } } };
  const home = await host({ "/docs/main": { ...referringTo("part"), components }, "/docs/part": PART, "/v1/parts": { marker: "here" } });
  const spec = ["--spec", `${home.url}/docs/main`];
  const { text, out } = await gen(spec);
  assert(!text.includes(new URL(home.url).host));
  assert.equal(readJson(out, "api.json").schemes.oauth.tokenUrl, "token");
  assert.match(fs.readFileSync(path.join(out, "index.d.ts"), "utf8"), /front desk/);

  const run = (...flags) => twinspec(["run", ...spec, ...flags, "-"], { input: "return api.parts.list()" });
  const { stdout, stderr } = await run();
  assert.match(stdout, /here/, stderr);
  assert.match(stderr, /TWINSPEC_AUTH_OAUTH: Ask the front desk/);
  assert.match((await run("--base-url", home.url)).stderr, /replaces the document's server `\/v1`/);
  assert.doesNotMatch((await run("--base-url", `${home.url}/v1/`)).stderr, /replaces/);
});

test("a component finds an $id in a fetched file that an operation has led to", async () => {
  const main = { ...referringTo("part"), components: { schemas: { Holder: { properties: { held: { $ref: "urn:part" } } } } } };
  const part = { $id: "urn:part", properties: { marker: { $ref: "#/$defs/text" } }, $defs: { text: { type: "string" } } };
  const { text, stderr } = await gen(["--spec", `${(await host({ "/main": main, "/part": part })).url}/main`]);
  assert.match(text, /held\?: Part/, stderr);
});

test("a header may have a word before its variable", async () => {
  const home = await host({ "/main": referringTo("part"), "/part": PART });
  await gen(["--spec", `${home.url}/main`, "--spec-header", "X-Token: Bearer env:TOKEN"]);
  assert.deepEqual(tokens(home), [`Bearer ${SECRET}`, `Bearer ${SECRET}`]);
});

test("another origin is refused, directly or by a redirect, until the flag allows it", async () => {
  const other = await host({ "/part": PART });
  const home = await host({ "/direct": referringTo(`${other.url}/part`), "/indirect": referringTo("moved"), "/moved": `${other.url}/part` });
  const local = path.join(tempDir({ "main.json": referringTo(`${other.url}/part`) }), "main.json");
  for (const spec of [`${home.url}/direct`, `${home.url}/indirect`, local]) {
    const refused = await gen(["--spec", spec, ...HEADER]);
    assert.equal(refused.code, 2);
    assert(refused.stderr.includes(`--allow-ref ${other.url}`), refused.stderr);
    assert.deepEqual(other.requests, []);
    assert.match((await gen(["--spec", spec, "--allow-ref", other.url, ...HEADER])).text, /marker\?: string/);
    assert.deepEqual(tokens(other), [undefined]);
    other.requests.length = 0;
  }
});

test("headers follow neither the document's redirect nor an overlay to another origin", async () => {
  const other = await host({ "/main": referringTo("part"), "/part": PART, "/overlay": { overlay: "1.0.0", actions: [] } });
  const home = await host({ "/main": `${other.url}/main` });
  const { text, stderr } = await gen(["--spec", `${home.url}/main`, "--overlay", `${other.url}/overlay`, ...HEADER]);
  assert.match(text, /marker\?: string/, stderr);
  assert.deepEqual([tokens(home), tokens(other)], [[SECRET], [undefined, undefined, undefined]]);
});

test("a fetched document reads no local file", async () => {
  const cwd = tempDir({ "part.json": PART });
  const home = await host({ "/main": referringTo(pathToFileURL(path.join(cwd, "part.json")).href) });
  const { code, stderr } = await gen(["--spec", `${home.url}/main`, "--allow-ref", cwd], { cwd });
  assert.equal(code, 2);
  assert.match(stderr, /a fetched document may not read/);
});

test("a credential in the URL is sent, and appears in no message or file", async () => {
  const home = await host({ "/good": referringTo("part"), "/part": PART, "/bad": referringTo("gone") });
  for (const [name, expected] of [["good", 0], ["bad", 2], ["missing", 2]]) {
    const { code, text, stderr } = await gen(["--spec", `${home.url.replace("//", `//me:${SECRET}@`)}/${name}?key=${SECRET}`]);
    assert.equal(code, expected, stderr);
    assert(!(text + stderr).includes(SECRET), stderr);
  }
  assert(home.requests.every(({ headers }) => headers.authorization === `Basic ${btoa(`me:${SECRET}`)}`));
});

test("a failed fetch says why", async () => {
  const home = await mockApi(({ url }) => {
    if (url === "/loop") return { status: 302, headers: { location: "/loop" } };
    return url === "/private" ? { status: 401 } : { body: "<!doctype html><title>Log in</title>" };
  });
  for (const [name, words] of [["loop", /redirects more than/], ["private", /401[^]*--spec-header/], ["page", /an HTML page/]]) {
    const { code, stderr } = await gen(["--spec", `${home.url}/${name}`]);
    assert.equal(code, 2);
    assert.match(stderr, words);
  }
});

test("the headers in twinspec.toml go only to the document that it names", async () => {
  const files = { "/main": referringTo("part"), "/part": PART };
  const [home, other] = [await host(files), await host(files)];
  const cwd = tempDir({ "twinspec.toml": `spec = "${home.url}/main"\nspec-header = "X-Token: env:TOKEN"` });
  await gen([], { cwd });
  await gen(["--spec", `${other.url}/main`], { cwd });
  assert.deepEqual([tokens(home), tokens(other)], [[SECRET, SECRET], [undefined, undefined]]);
});
