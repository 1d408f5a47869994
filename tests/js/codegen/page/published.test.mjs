// The page where it is published: its URLs, its releases, and the way from it to a working call.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { binary, example, generate, readJson, start, succeed, tempDir } from "../../support.mjs";
import { blocks, go, host, onDisk, settled, visit } from "./browser.mjs";

const publish = (folder, to, ...flags) => succeed(binary, ["publish", folder, "--to", to, ...flags]);
const versionOf = (folder) => readJson(folder, "release.json").version;
const importedUrl = async (page) => /from "(.*)index\.js"/u.exec((await blocks(page, "Import", "Deno and browsers"))[0])[1];

/** A small release with one operation for each letter. */
function withCalls(letters) {
  const paths = Object.fromEntries(Array.from(letters, (letter) => [`/${letter}`, { get: { "x-twinspec-name": `pets.${letter}`, summary: `Read ${letter}` } }]));
  return generate({ openapi: "3.1.0", info: { title: "Pets", version: "1" }, paths }, "--no-verify");
}

// The destination is itself named like a stable URL.
const [b, ab, z] = await Promise.all(["b", "ab", "z"].map(withCalls));
const site = tempDir();
for (const folder of [b, ab, z]) await publish(folder, path.join(site, "2024"), "--first", "--allow-breaking");

test("what the page offers to paste runs, in Deno and in Node, against the example's API", async (t) => {
  const [api] = await start(t, process.execPath, [path.join(example, "../mock-api.mjs"), "0"]).said(/http:\S+(?=\n)/u);
  const text = fs.readFileSync(example, "utf8").replace("https://api.library.example/v1", api);
  const published = tempDir();
  await publish(await generate(path.join(tempDir({ "openapi.yaml": text }), "openapi.yaml"), "--no-verify"), published, "--first");
  const url = await host(published);
  const page = await visit(t, `${url}/1/`, { permissions: ["clipboard-read", "clipboard-write"] });

  await page.getByRole("button", { name: "Copy" }).first().click();
  await page.getByText("Copied").waitFor();
  const cwd = tempDir({ "package.json": {}, "main.ts": await page.evaluate(() => navigator.clipboard.readText()) });
  const deno = ["run", "--check", `--allow-import=${new URL(url).host}`, "--allow-net=127.0.0.1", "main.ts"];
  assert.match(await succeed("deno", deno, { cwd, env: { DENO_DIR: tempDir() } }), /Emma/u);

  const [install, first] = await blocks(page, "Import", "Node and Bun");
  await succeed("sh", ["-c", `${install} --no-audit --no-fund --cache ${tempDir()}`], { cwd });
  await go(page, "members.get");
  const [needsToken] = await blocks(page, "Call", "Node and Bun");
  for (const [program, output] of [[first, /Emma/u], [needsToken, /Ada/u]]) {
    fs.writeFileSync(path.join(cwd, "main.mjs"), program.replace("YOUR_TOKEN", "librarian-token"));
    assert.match(await succeed("node", ["main.mjs"], { cwd }), output);
  }

  await go(page, "");
  const { command, args, env } = JSON.parse((await blocks(page, "Agent", "Claude Desktop"))[0]).mcpServers.library;
  assert(path.isAbsolute(command));
  assert.deepEqual([args, env], [["serve", "--from", `${url}/1/`, "--base-url", api], { TWINSPEC_AUTH_BEARER_AUTH: "YOUR_SECRET" }]);
  assert.match(await page.innerText("#view"), /How to get twinspec[^]*cargo install/u);
});

test("the import line and its promise are true wherever the page is served", async (t) => {
  fs.cpSync(ab, path.join(site, "2024/7"), { recursive: true });
  let ledger;
  const url = await host(site, (file, response) => {
    if (file === "/2024/2") return response.writeHead(200, { "content-type": "text/html" }).end(fs.readFileSync(path.join(z, "index.html")));
    return ledger && file.endsWith("releases.json") && response.writeHead(ledger).end("<html>");
  });
  const pinned = `/2024/v/${versionOf(b)}/`;
  const places = [
    ["/2024/", "/2024/2/", /^The import line has the stable URL/u],
    ["/2024/1/index.html", "/2024/1/", /^This is the stable URL/u],
    ["/2024/2", "/2024/2/", /^This is the stable URL/u],
    [pinned, pinned, /pinned/u],
    ["/2024/7/", "/2024/7/", /may change in any way/u],
    ["/2024/", "/2024/", /may change in any way/u, 500],
    ["/2024/1/", "/2024/1/", /may change in any way/u, 200],
    [pinned, pinned, /pinned/u, 500],
  ];
  const page = await visit(t, `${url}/2024/2/`);
  for (const [opened, offered, promise, status] of places) {
    ledger = status;
    await page.goto(url + opened);
    await settled(page);
    assert.equal(await importedUrl(page), url + offered, opened);
    assert.match(await page.textContent("#promise"), promise, opened);
  }
  assert.deepEqual((await blocks(await visit(t, onDisk(b)), "Import", "Node and Bun"))[0], `npm install --install-links ${b}/`);
});

test("an earlier stable URL lists every release, what it changed, and how to pin", async (t) => {
  const root = `${await host(site)}/2024/`;
  const page = await visit(t, `${root}1/`);
  assert.equal(await page.locator(".notice a").first().getAttribute("href"), `${root}2/index.html`);
  await page.getByRole("link", { name: "See what changed" }).click();
  assert.equal(await importedUrl(page), `${root}v/${versionOf(ab)}/`);
  const [broke, grew, first] = await page.locator(".history > li").allInnerTexts();
  assert.match(broke, new RegExp(String.raw`^${versionOf(z)}\s+breaking[^]*Opened 2/ on \d{4}-[^]*breaking\s+pets\.a [^]*compatible\s+pets\.z is new`, "u"));
  assert.match(grew, /^\S+\s+now at 1\/\s+this page[^]*compatible\s+pets\.a is new/u);
  assert.match(first, /The first release/u);
  assert.equal(await (await visit(t, `${root}2/`)).locator(".notice").count(), 0);
});

test("a page that stays open across a release still shows its own operations", async (t) => {
  const published = tempDir();
  await publish(b, published, "--first");
  const page = await visit(t, `${await host(published)}/1/`);
  await publish(ab, published);
  await go(page, "pets.b");
  assert.equal(await page.textContent("h1"), "Read b");
});

test("of thousands of operations it draws few, and finds any", async (t) => {
  const operation = (index) => ({ "x-twinspec-name": `group${index % 50}.call${index}`, description: `Thing ${index}. More.` });
  const paths = Object.fromEntries(Array.from({ length: 3300 }, (_, index) => [`/things/${index}`, { get: operation(index) }]));
  const folder = await generate({ openapi: "3.1.0", info: { title: "Large", version: "1" }, paths }, "--no-verify");
  const page = await visit(t, `${onDisk(folder)}#group9.call3259`);
  assert((await page.locator("*").count()) < 1000);
  assert.match(await page.locator("[aria-current]").innerText(), /^Thing 3259/u);
  await page.fill("#search", "things/3299");
  await page.getByRole("option").first().click();
  await page.getByRole("heading", { name: "Thing 3299" }).waitFor();
});
