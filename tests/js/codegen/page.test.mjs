// `index.html`, in a real browser.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { binary, example, generate, launchChromium, listen, readJson, succeed, tempDir } from "../support.mjs";

const browser = await launchChromium();
after(() => browser.close());
const library = await generate();

const types = { ".html": "text/html", ".js": "text/javascript" };
const serve = (folder) =>
  listen(({ url }, response) => {
    const file = path.join(folder, url.endsWith("/") ? `${url}index.html` : url);
    if (fs.existsSync(file)) response.writeHead(200, { "content-type": types[path.extname(file)] ?? "text/plain" }).end(fs.readFileSync(file));
    else response.writeHead(404).end();
  });
const onDisk = (folder) => pathToFileURL(path.join(folder, "index.html")).href;

/** Opens a page. The test fails if it throws, opens a dialog, breaks its own policy or asks another origin for anything. */
async function visit(t, url, options) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  await page.locator(".snippet button").first().waitFor();
  return page;
}

const calls = (page) => page.locator(".call").allTextContents();
const isTooWide = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test("each operation shows its own signature beside its own tool", async (t) => {
  const page = await visit(t, onDisk(library));
  const { tools } = readJson(library, "mcp.json");
  assert.equal((await calls(page)).length, tools.length);
  for (const { _meta, ...tool } of tools) {
    const { call } = _meta["twinspec/route"];
    await page.evaluate((hash) => (location.hash = hash), call);
    const blocks = page.locator(`[id="${call}"][open] pre`);
    assert.match(await blocks.first().textContent(), new RegExp(String.raw`^${call.split(".")[1]}\(args[^]*RequestOptions\): (Reply|List|Stream)<[^]*>;$`, "u"));
    assert.deepEqual(JSON.parse(await blocks.last().textContent()), tool);
  }
});

test("it works by keyboard alone", async (t) => {
  const page = await visit(t, onDisk(library));
  await page.keyboard.press("/");
  await page.keyboard.type("GET book_id look");
  assert.deepEqual([await calls(page), await page.textContent("#count")], [["books.get"], "1 of 14"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator(".twins").waitFor();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.match(await page.evaluate(() => document.activeElement.textContent), /^export interface Book \{/u);

  assert((await page.locator(".panel:visible pre").last().textContent()).includes(`--from ${library}/ \\\n`));
  await page.getByLabel("Claude Code").focus();
  await page.keyboard.press("ArrowRight");
  const [server] = Object.values(JSON.parse(await page.locator(".panel:visible pre").last().textContent()).mcpServers);
  const args = ["serve", "--from", `${library}/`, "--base-url", "https://api.library.example/v1"];
  assert.deepEqual(server, { command: "twinspec", args, env: { TWINSPEC_AUTH_BEARER_AUTH: "YOUR_SECRET" } });
});

test("a published page offers an import line that works, from the stable or the pinned URL", async (t) => {
  const site = tempDir();
  await succeed(binary, ["publish", library, "--to", site, "--first"]);
  const { url } = await serve(site);
  const pinned = `/v/${readJson(library, "release.json").version}/`;
  for (const [opened, offered, promise] of [["/", "/1/", /stable/u], ["/1/", "/1/", /stable/u], [pinned, pinned, /pinned/u]]) {
    const page = await visit(t, url + opened, { permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByRole("button", { name: "Copy" }).first().click();
    await page.getByText("Copied").waitFor();
    const [line] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    assert.equal(line, `import { library } from "${url}${offered}index.js";`);
    assert.match(await page.textContent("#promise"), promise);
  }
});

test("it says what was verified, or that nothing was", async (t) => {
  const verified = async (folder) => (await visit(t, onDisk(folder))).textContent("#verified");
  assert.match(await verified(library), /Verified in V8[^]*TypeScript \d[^]*14 in the declarations/u);
  const unverified = await verified(await generate(example, "--no-verify"));
  assert.match(unverified, /Not verified[^]*--no-verify/u);
  assert.doesNotMatch(unverified, /TypeScript/u);
});

test("it fits a phone, in light and in dark", async (t) => {
  const backgrounds = [];
  for (const colorScheme of ["light", "dark"]) {
    const page = await visit(t, `${onDisk(library)}#books.create`, { colorScheme, viewport: { width: 340, height: 700 } });
    assert(await page.locator(".twins").isVisible());
    assert(!(await isTooWide(page)));
    backgrounds.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  assert.notEqual(...backgrounds);
});

test("a document's text stays text", async (t) => {
  const hostile = `<!--<script> </script><IMG src=x onerror=alert(1)> "'\\ */ \u2028 {{ 7 }} $& ${"w".repeat(40)}`;
  const schema = { type: "object", description: hostile, properties: { [hostile]: { enum: [hostile] } } };
  const responses = { 200: { content: { "application/json": { schema: { $ref: "#/components/schemas/constructor" } } } } };
  const folder = await generate({
    openapi: "3.1.0",
    info: { title: hostile, version: hostile, description: hostile },
    tags: [{ name: "__proto__", description: hostile }],
    paths: { [`/${hostile.replaceAll(/[{}]/gu, "")}`]: { get: { tags: ["__proto__"], summary: hostile, parameters: [{ name: "q", in: "query", schema }], responses } } },
    components: { schemas: { constructor: schema }, securitySchemes: { [hostile]: { type: "http", scheme: "bearer" } } },
  }, "--no-verify");
  // With the page's own policy off, the escaping has to hold by itself.
  const page = await visit(t, onDisk(folder), { bypassCSP: true, viewport: { width: 340, height: 700 } });
  await page.click("summary");
  await page.click(".type");
  assert.deepEqual([await page.locator("img").count(), await page.locator("script").count()], [0, 2]);
  assert((await page.textContent("h1")).startsWith(hostile));
  const [{ _meta, ...tool }] = readJson(folder, "mcp.json").tools;
  assert.deepEqual(JSON.parse(await page.locator(".twins pre").last().textContent()), tool);
  assert(!(await isTooWide(page)));
});

test("thousands of operations make a small page that draws only what is near, and can fetch the rest", async (t) => {
  const operation = (index) => ({ "x-twinspec-name": `group${index % 50}.call${index}`, description: `é ${index} `.repeat(200), parameters: [{ name: "last", in: "query" }] });
  const paths = Object.fromEntries(Array.from({ length: 3300 }, (_, index) => [`/things/${index}`, { get: operation(index) }]));
  const folder = await generate({ openapi: "3.1.0", info: { title: "Large", version: "1" }, paths }, "--no-verify");
  assert(fs.statSync(path.join(folder, "index.html")).size < 3.5e6);

  const page = await visit(t, `${(await serve(folder)).url}/`);
  const drawn = (await calls(page)).length;
  assert(drawn < 300);
  await page.locator("details").last().scrollIntoViewIfNeeded();
  await page.locator("details").nth(drawn).waitFor({ state: "attached" });
  await page.fill("#search", "things/3299");
  assert.deepEqual(await calls(page), ["group49.call3299"]);

  await page.evaluate(() => (location.hash = "group9.call3259"));
  await page.locator("[open] .twins").waitFor();
  assert.deepEqual(await calls(page), ["group9.call3259"]);
  const rest = page.getByRole("button", { name: "Show the rest" });
  await rest.click();
  await rest.waitFor({ state: "detached" });
  assert.deepEqual(JSON.parse(await page.locator(".twins pre").last().textContent()), readJson(folder, "mcp.json").tools.find(({ name }) => name.endsWith("3259")));
});
