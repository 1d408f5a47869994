// Publishing to a real S3 server and to a static host, and importing from them as users do.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { startS3, writeProxy } from "./s3.mjs";
import { example, generate, listen, mockApi, readJson, run, succeed, tempDir, twinspec, typeErrors } from "../support.mjs";

const s3 = await startS3();
after(s3.stop);

const publish = (folder, prefix, flags = [], { env } = s3) => twinspec(["publish", folder, "--to", `s3://cdn/${prefix}`, ...flags], { env });
const download = async (url) => (await fetch(url)).text();
const versionOf = (folder) => readJson(folder, "release.json").version;

function assertExit({ code, stdout, stderr }, expected) {
  assert.equal(code, expected, stdout + stderr);
  return stdout;
}

/** The bundled example, with one edit for each `[from, to]`. */
function edited(...edits) {
  let text = fs.readFileSync(example, "utf8");
  for (const [from, to] of edits) {
    assert(text.includes(from), from);
    text = text.replace(from, to);
  }
  return path.join(tempDir({ "openapi.yaml": text }), "openapi.yaml");
}

/** A small release with one operation for each letter. */
function withCalls(letters) {
  const paths = Object.fromEntries(Array.from(letters, (letter) => [`/${letter}`, { get: {} }]));
  return generate({ openapi: "3.1.0", info: { title: "Pets", version: "1" }, paths }, "--no-verify");
}

async function assertServes(url, folder) {
  for (const name of fs.readdirSync(folder)) {
    assert((await download(`${url}/${name}`)) === fs.readFileSync(path.join(folder, name), "utf8"), `${url}/${name}`);
  }
}

/** Each `release.json` that is there names a release that is pinned whole. */
async function assertWhole(base) {
  for (const reply of await Promise.all([fetch(`${base}/release.json`), fetch(`${base}/1/release.json`)])) {
    const { version, files = {} } = reply.ok ? await reply.json() : {};
    for (const [name, hash] of Object.entries(files)) {
      assert.equal(`sha256-${createHash("sha256").update(await download(`${base}/v/${version}/${name}`)).digest("base64")}`, hash);
    }
  }
}

/** Runs Deno, with an empty cache, on a module that imports the client from `url`. */
function deno(command, url, body) {
  const cwd = tempDir({ "main.ts": `import { library, configure } from "${url}";\n${body}` });
  const flags = command === "run" ? ["--check", "--allow-net=127.0.0.1"] : [];
  return run("deno", [command, `--allow-import=${new URL(url).host}`, ...flags, "main.ts"], { cwd, env: { DENO_DIR: path.join(cwd, "cache") } });
}

const [a, ab, abc] = await Promise.all(["a", "ab", "abc"].map(withCalls));

test("the walk of docs/publishing.md", async () => {
  const api = await mockApi(() => ({ json: { title: "Emma" } }));
  const caller = `configure({ baseUrl: "${api.url}" });\nconsole.log((await library.books.get({ book_id: 7 })).title.toUpperCase());`;
  const base = `${s3.url}/cdn/library`;

  const first = await generate();
  assert.match((await publish(first, "library")).stderr, /--first/u);
  const printed = assertExit(await publish(first, "library", ["--first"]), 0);
  const pinned = `${base}/v/${versionOf(first)}`;
  assert.equal(printed, `stable  ${base}/1/index.js\npinned  ${pinned}/index.js\nlatest  ${base}/index.js\npage    ${base}/1/index.html\nnpm     ${pinned}/package.tgz\n`);
  for (const url of printed.match(/http\S+/gu)) assert.equal((await fetch(url, { method: "HEAD" })).status, 200, url);
  assert.equal(assertExit(await deno("run", `${base}/1/index.js`, caller), 0), "EMMA\n");
  const wrong = await deno("check", `${base}/1/index.js`, 'await library.books.get({ id: 7 });');
  assert.match(wrong.stderr, /'id' does not exist/u);

  const addition = ["\npaths:\n", "\npaths:\n  /shelves:\n    get: { tags: [Shelves], operationId: listShelves }\n"];
  const grown = await generate(edited(addition), "--previous", `${base}/1/`);
  assert.match(assertExit(await twinspec(["diff", `${base}/1/index.js`, grown]), 0), /^compatible +shelves\.list is new/u);
  assertExit(await publish(grown, "library"), 0);

  const broken = await generate(edited(addition, ["  /books/{book_id}:", "  /volumes/{book_id}:"]), "--previous", `${base}/1/`);
  assert.match(assertExit(await publish(broken, "library"), 1), /^breaking .*books\.get/mu);
  await assertServes(base, grown);
  const forced = JSON.parse(assertExit(await publish(broken, "library", ["--allow-breaking", "--json"]), 0));
  assert.equal(forced.urls.stable, `${base}/2/index.js`);

  await Promise.all([assertServes(base, broken), assertServes(`${base}/2`, broken), assertServes(`${base}/1`, grown), assertServes(pinned, first)]);
  assertExit(await deno("run", `${base}/1/index.js`, `${caller}\nawait library.shelves.list();`), 0);
  assert.deepEqual(api.requests.map(({ url }) => url), ["/books/7", "/books/7", "/shelves"]);

  assertExit(await publish(versionOf(first), "library", ["--rollback"]), 0);
  await Promise.all([assertServes(base, first), assertServes(`${base}/1`, first), assertServes(`${base}/2`, broken)]);
});

test("Node installs the folder as a package, and tsc finds its types", async () => {
  const folder = await generate(example, "--no-verify");
  const { name } = readJson(folder, "package.json");
  const line = `import { library } from "${name}";\n`;
  const cwd = tempDir({
    "package.json": { type: "module" },
    "right.ts": `${line}console.log(typeof library.books.get);\nexport const title = async (): Promise<string> => (await library.books.get({ book_id: 7 })).title;`,
    "wrong.ts": `${line}await library.books.get({});`,
  });
  await succeed("npm", ["install", "--install-links", "--offline", "--no-audit", folder], { cwd });
  assert.equal(await succeed("node", ["right.ts"], { cwd }), "function\n");
  assert.match((await typeErrors(["right.ts", "wrong.ts"].map((file) => path.join(cwd, file)))).join("\n"), /^[^\n]*wrong\.ts[^\n]*book_id[^\n]*$/u);
});

test("npm and Bun install the tarball from its URL, and a lockfile pins it", async () => {
  const urlOf = async (folder, ...flags) => JSON.parse(assertExit(await publish(folder, "tarball", ["--json", ...flags]), 0)).urls.tarball;
  const [earlier, later] = [await urlOf(a, "--first"), await urlOf(ab)];
  const { headers } = await fetch(earlier, { method: "HEAD" });
  assert.deepEqual([headers.get("content-type"), headers.get("cache-control").includes("immutable")], ["application/gzip", true]);

  const cwd = tempDir({ "package.json": {}, "main.mjs": 'import { pets } from "pets";\nconsole.log(Object.keys(pets).join());' });
  const npm = (...args) => succeed("npm", [...args, "--no-audit", "--no-fund", "--cache", tempDir()], { cwd });
  await npm("install", earlier);
  assert.deepEqual(fs.readdirSync(path.join(cwd, "node_modules/pets")), fs.readdirSync(a));
  const { resolved, integrity } = readJson(cwd, "package-lock.json").packages["node_modules/pets"];
  const bytes = await (await fetch(earlier)).bytes();
  assert.deepEqual([resolved, integrity], [earlier, `sha512-${createHash("sha512").update(bytes).digest("base64")}`]);
  await npm("ci");
  assert.equal(await succeed("node", ["main.mjs"], { cwd }), "a\n");
  // The two releases have the same number in package.json.
  await npm("install", later);
  assert.equal(await succeed("node", ["main.mjs"], { cwd }), "a,b\n");

  const bun = { cwd: tempDir({ "package.json": {} }), env: { BUN_INSTALL_CACHE_DIR: tempDir() } };
  await succeed("bun", ["add", later], bun);
  assert.equal(await succeed("bun", ["--print", 'Object.keys((await import("pets")).pets).join()'], bun), "a,b\n");
});

test("a store without conditional writes gets the hint that makes it work", async () => {
  const proxy = await writeProxy(s3.url, (_, send, headers) => (headers["if-match"] || headers["if-none-match"] ? { status: 501 } : send()));
  assert.match((await publish(a, "plain", ["--first"], proxy)).stderr, /501[^]*AWS_CONDITIONAL_PUT=disabled/u);
  assertExit(await publish(a, "plain", ["--first"], { env: { ...proxy.env, AWS_CONDITIONAL_PUT: "disabled" } }), 0);
  await assertServes(`${s3.url}/cdn/plain/1`, a);
});

test("objects have their types and lifetimes, and publishing again writes nothing", async () => {
  assertExit(await publish(a, "headers", ["--first"]), 0);
  const types = { "index.js": "text/javascript", "index.d.ts": "application/typescript", "mcp.json": "application/json", "index.html": "text/html" };
  for (const folder of ["", "1/", `v/${versionOf(a)}/`]) {
    for (const [name, type] of Object.entries(types)) {
      const { headers } = await fetch(`${s3.url}/cdn/headers/${folder}${name}`, { method: "HEAD" });
      assert.equal(headers.get("content-type").split(";")[0], type);
      assert.match(headers.get("cache-control"), folder.startsWith("v/") ? /max-age=31536000, immutable/u : /max-age=0, must-revalidate/u);
    }
  }
  const again = JSON.parse(assertExit(await publish(a, "headers", ["--json", "--url", "https://cdn.example.com/pets"]), 0));
  assert.deepEqual([again.outcome, again.written, again.urls.stable], ["unchanged", [], "https://cdn.example.com/pets/1/index.js"]);
});

test("a release that fails verification, a wrong key and a missing bucket are each refused", async () => {
  const unsound = await withCalls("a");
  const release = readJson(unsound, "release.json");
  const manifest = JSON.stringify({ ...readJson(unsound, "mcp.json"), tools: [] });
  release.files["mcp.json"] = `sha256-${createHash("sha256").update(manifest).digest("base64")}`;
  fs.writeFileSync(path.join(unsound, "mcp.json"), manifest);
  fs.writeFileSync(path.join(unsound, "release.json"), JSON.stringify(release));
  assertExit(await publish(unsound, "refused", ["--first"]), 1);

  const wrongKey = await publish(a, "refused", ["--first"], { env: { ...s3.env, AWS_SECRET_ACCESS_KEY: "mistyped" } });
  assert.match(wrongKey.stderr, /SignatureDoesNotMatch[^]*AWS_SECRET_ACCESS_KEY/u);
  assert.doesNotMatch(wrongKey.stderr, /mistyped/u);
  const noBucket = await twinspec(["publish", a, "--to", "s3://absent/x"], { env: s3.env });
  assert.match(noBucket.stderr, /NoSuchBucket/u);
  assert.equal((await fetch(`${s3.url}/cdn/refused/releases.json`)).status, 404);
});

test("with a fault at each write in turn, release.json names a whole release and reruns complete it", async () => {
  assertExit(await publish(a, "faults", ["--first"]), 0);
  const stored = [];
  let allowed;
  // Each run has one more write stored, but is told that this one and all others failed.
  const proxy = await writeProxy(s3.url, async (file, send) => {
    if (allowed-- > 0) stored.push([file, (await send()).status]);
    return { status: 403 };
  });
  for (let code = 2; code !== 0; ) {
    allowed = 1;
    ({ code } = await publish(ab, "faults", [], proxy));
    assert(code === 0 || (code === 2 && allowed < 1));
    await assertWhole(`${s3.url}/cdn/faults`);
  }
  assert(stored.length > 15 && new Map(stored).size === stored.length && stored.every(([, status]) => status === 200));
  assert.equal(stored.at(-1)[0], "/cdn/faults/release.json");
  await Promise.all(["", "/1"].map((folder) => assertServes(`${s3.url}/cdn/faults${folder}`, ab)));
});

test("one run gets through when the reply to each first write is lost", async () => {
  const seen = new Set();
  const proxy = await writeProxy(s3.url, async (file, send) => {
    const reply = await send();
    return seen.size < seen.add(file).size ? { status: 503 } : reply;
  });
  const { outcome } = JSON.parse(assertExit(await publish(a, "lost", ["--first", "--json"], proxy), 0));
  assert.equal(outcome, "published");
  assert.equal(JSON.parse(await download(`${s3.url}/cdn/lost/releases.json`)).history.length, 1);
  await assertServes(`${s3.url}/cdn/lost/1`, a);
});

test("a publish that is overtaken in mid-write does not undo the later one", async () => {
  for (const [index, held] of ["releases.json", "1/index.js", "1/release.json", "release.json"].entries()) {
    const prefix = `race${index}`;
    assertExit(await publish(a, prefix, ["--first"]), 0);
    let refusal;
    const proxy = await writeProxy(s3.url, async (file, send) => {
      if (file !== `/cdn/${prefix}/${held}` || refusal) return send();
      await publish(abc, prefix);
      return (refusal = await send());
    });
    // Overtaken before it is in the ledger, it is judged against the later release, whose new call it lacks.
    assertExit(await publish(ab, prefix, [], proxy), held === "releases.json" ? 1 : 0);
    assert.equal(refusal.status, 412);
    await Promise.all(["", "/1"].map((folder) => assertServes(`${s3.url}/cdn/${prefix}${folder}`, abc)));
  }
});

test("a host that is deployed afresh keeps every pinned version with --previous", async () => {
  let deployed = tempDir();
  // As static hosts do, it keeps `_headers` to itself and serves a page under its folder's name.
  const host = await listen(({ url }, response) => {
    const file = path.join(deployed, url.endsWith("/") ? `${url}index.html` : url);
    if (url.endsWith("/index.html")) response.writeHead(308, { location: "./" }).end();
    else if (url.endsWith("/_headers") || !fs.existsSync(file)) response.writeHead(404).end();
    else response.end(fs.readFileSync(file));
  });
  const deploy = async (folder, ...flags) => {
    const site = path.join(tempDir(), "site");
    const result = await twinspec(["publish", folder, "--to", site, "--previous", host.url, ...flags]);
    if (result.code === 0) deployed = site;
    return result;
  };
  assertExit(await deploy(a), 2);
  assertExit(await deploy(a, "--first"), 0);
  assert.match(assertExit(await deploy(ab), 0), new RegExp(`^stable  ${host.url}/1/index.js\n`, "u"));
  assertExit(await deploy(await withCalls("z")), 1);
  for (const [folder, release] of [[`v/${versionOf(a)}`, a], ["1", ab], ["", ab]]) {
    for (const name of fs.readdirSync(release)) assert.deepEqual(fs.readFileSync(path.join(deployed, folder, name)), fs.readFileSync(path.join(release, name)));
  }
});
