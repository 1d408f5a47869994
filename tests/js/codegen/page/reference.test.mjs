// The page as a reference, in a real browser, and the Markdown beside it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import Ajv from "ajv/dist/2020.js";

import { example, generate, readJson, tempDir, typeErrors } from "../../support.mjs";
import { blocks, go, isTooWide, onDisk, settled, visit } from "./browser.mjs";

const library = await generate();
const documentWith = (more) => ({ openapi: "3.1.0", info: { title: "Shop", version: "1" }, paths: {}, ...more });
const replyOf = (schema) => ({ 200: { content: { "application/json": { schema } } } });
const sectionText = (page, title) => page.locator("section", { has: page.getByRole("heading", { name: title, exact: true }) }).innerText();

test("every operation has a call that compiles, and arguments that its tool accepts", async (t) => {
  const page = await visit(t, onDisk(library));
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const programs = { "package.json": { type: "module" } };
  for (const { name, inputSchema, _meta } of readJson(library, "mcp.json").tools) {
    const { call } = _meta["twinspec/route"];
    await go(page, call);
    const [program] = await blocks(page, "Call", "Node and Bun");
    assert(program.includes(`library.${call}(`), program);
    programs[`${call}.ts`] = [program, ...(await page.locator(".reference .snippet pre").allTextContents())].join("\n");
    const parameters = JSON.parse((await blocks(page, "Call", "MCP"))[0]);
    assert(parameters.name === name && ajv.validate(inputSchema, parameters.arguments), `${call}: ${ajv.errorsText()}`);
  }
  const folder = tempDir(programs);
  fs.cpSync(library, path.join(folder, "node_modules/library"), { recursive: true });
  assert.deepEqual(await typeErrors(Object.keys(programs).slice(1).map((name) => path.join(folder, name))), []);
});

test("an operation describes its arguments, reply, errors and pages, and survives a reload", async (t) => {
  const page = await visit(t, onDisk(library));
  await page.getByRole("navigation").getByRole("link", { name: "Add a book" }).click();
  await page.reload();
  await settled(page);
  assert.equal(await page.title(), "Add a book to the catalogue · Library API");
  assert.match(await sectionText(page, "Arguments"), /year\s+integer \| null\s+body\s+optional\s+When it first appeared/u);
  await page.getByText("2 alternatives").first().click();
  await page.getByText('kind: "print"', { exact: true }).waitFor();
  assert.match(await sectionText(page, "Returns"), /Book\s+A title in the catalogue[^]*available\s+boolean/u);
  assert.match(await sectionText(page, "Errors"), /422\s+Problem/u);
  assert.equal(typeof JSON.parse((await blocks(page, "Example", "Reply"))[0]).available, "boolean");

  await go(page, "loans.list");
  assert.match(await sectionText(page, "Every page"), /for await \(const item of library\.loans\.list\(\)\)/u);
  await page.getByRole("link", { name: "Loan", exact: true }).first().click();
  await page.getByRole("heading", { name: "Loan", exact: true }).waitFor();
  await go(page, "loans.gone%");
  assert.equal(await page.textContent("h1"), "Not in this release");
});

test("search puts the best match first, and the keyboard alone gets to a call", async (t) => {
  const page = await visit(t, onDisk(library));
  const queries = {
    "remove a book": "books.delete",
    "get rid of a book": "books.delete",
    "edit book": "books.update",
    "sign up a new member": "members.create",
    "overdue loans": "loans.list",
    "download the cover image": "books.downloadCover",
    "catalouge search": "books.list",
    "loans.ren": "loans.renew",
    "PUT /books/{book_id}/cover": "books.uploadCover",
    loans_check_in: "loans.checkIn",
    Edition: "/types/Edition",
  };
  for (const [query, best] of Object.entries(queries)) {
    await page.fill("#search", query);
    assert.equal(await page.getByRole("option").first().getAttribute("href"), `#${best}`, query);
  }
  await page.fill("#search", "zzzz");
  assert.match(await page.textContent("#count"), /^Nothing matches/u);

  await page.keyboard.press("Escape");
  await page.keyboard.press("/");
  await page.keyboard.type("book cover");
  const second = await page.getByRole("option").nth(1).getAttribute("href");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.waitForFunction((hash) => location.hash === hash && document.activeElement.tagName === "H1", second);
  for (const key of ["Tab", "End", "Tab", "Tab"]) await page.keyboard.press(key);
  assert.match(await page.evaluate(() => document.activeElement.textContent), /^\{\n {2}"name": "books_/u);
});

test("the cards say what was verified, and charge Code Mode for its searches", async (t) => {
  const cards = async (folder) => (await visit(t, onDisk(folder))).innerText(".cards");
  assert.match(await cards(library), /Verified in V8[^]*TypeScript \d[^]*Paging/u);
  const unverified = await cards(await generate(example, "--no-verify"));
  assert.match(unverified, /Not verified[^]*--no-verify/u);
  assert.doesNotMatch(unverified, /TypeScript/u);
  assert.match(await cards(await generate(documentWith())), /^Nothing to verify/u);

  const tiny = await cards(await generate(documentWith({ paths: { "/ping": { get: {} } } })));
  assert.doesNotMatch(tiny, /Paging|Arguments/u);
  const [classic, codeMode] = Array.from(tiny.matchAll(/≈ ([\d,]+)/gu), ([, count]) => Number(count.replace(",", "")));
  assert(classic < codeMode && tiny.includes("the classic list serves best"), tiny);
});

test("it fits a phone, in light and in dark", async (t) => {
  const backgrounds = [];
  for (const colorScheme of ["light", "dark"]) {
    const page = await visit(t, onDisk(library), { colorScheme, viewport: { width: 340, height: 700 } });
    assert(!(await isTooWide(page)) && !(await page.isVisible("nav")));
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("navigation").getByRole("link", { name: "Add a book" }).click();
    await page.getByRole("heading", { name: "Arguments" }).waitFor();
    assert(!(await isTooWide(page)) && !(await page.isVisible("nav")));
    backgrounds.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  assert.notEqual(...backgrounds);
});

test("Markdown is rendered, and a document's text stays text", async (t) => {
  const markup = `<!--<script> </script><IMG src=x onerror=alert(1)> "'\\ */ \u2028 {{ 7 }} $& \`\`\` ${"w".repeat(60)}`;
  const description = `**Bold** [guide](https://example.com/a) ![logo](https://example.com/a.png) [run](javascript:alert(1))\n\n\`\`\`\n# code\n\`\`\`\n\n</div>${markup}`;
  const tree = { $ref: "#/components/schemas/constructor" };
  const schema = { type: "object", description, properties: { [markup]: { enum: [markup] }, child: tree } };
  const operation = { tags: ["__proto__"], summary: markup, description, parameters: [{ name: "q", in: "query", required: true, schema }], responses: replyOf(tree) };
  const folder = await generate(documentWith({
    info: { title: markup, version: markup, description },
    tags: [{ name: "__proto__", description }],
    paths: { [`/${markup.replaceAll(/[{}]/gu, "")}`]: { get: operation } },
    webhooks: { [markup]: { post: { requestBody: { content: { "application/json": { schema } } } } } },
    components: { schemas: { constructor: schema }, securitySchemes: { [markup]: { type: "http", scheme: "bearer" } } },
  }), "--no-verify");
  // With the page's own policy off, the escaping has to hold by itself.
  const page = await visit(t, onDisk(folder), { bypassCSP: true, viewport: { width: 340, height: 700 } });
  assert.equal(await page.textContent("h1"), markup);
  const { call } = readJson(folder, "mcp.json").tools[0]._meta["twinspec/route"];
  for (const fragment of [call, `/groups/${call.split(".")[0]}`, `/webhooks/${encodeURIComponent(markup)}`, ""]) {
    await go(page, fragment);
    assert.equal(await page.locator(".prose strong").first().textContent(), "Bold", fragment);
    assert.deepEqual(await page.locator(".prose").first().locator("a[href]").allTextContents(), ["guide", "logo"]);
    assert.deepEqual([await page.locator("img").count(), await page.locator("script").count(), await isTooWide(page)], [0, 2, false], fragment);
  }
  const lines = fs.readFileSync(path.join(folder, "reference.md"), "utf8").split("\n");
  const fences = lines.filter((line) => /^ {0,3}```/u.test(line));
  assert(fences.every((fence, at) => fence === (at % 2 ? "```" : "```ts")) && !lines.includes("# code"));
  assert.doesNotMatch(fs.readFileSync(path.join(folder, "llms.txt"), "utf8").replaceAll(/^```ts$[^]*?^```$/gmu, ""), /(?<!\\)<(?:script|img)/iu);
});

test("types that contain themselves open level by level, and large integers keep their digits", async (t) => {
  const named = (name) => ({ $ref: `#/components/schemas/${name}` });
  const properties = { parent: named("Tree"), nest: named("Nest"), size: { type: "integer", maximum: "MOST" } };
  const text = JSON.stringify(documentWith({
    paths: { "/tree": { get: { "x-twinspec-name": "trees.get", responses: replyOf(named("Tree")) } } },
    components: { schemas: { Tree: { type: "object", properties }, Nest: { type: "array", items: named("Nest") } } },
  }));
  const file = path.join(tempDir({ "openapi.json": text.replace('"MOST"', "9223372036854775807") }), "openapi.json");
  const page = await visit(t, `${onDisk(await generate(file, "--no-verify"))}#trees.get`);
  for (const level of [0, 1, 2]) await page.getByText("3 fields").nth(level).click();
  await page.getByText("maximum 9223372036854775807").nth(3).waitFor();
});

test("a long summary is no title, a token is offered before a password, and a constant hides no fields", async (t) => {
  const summary = `Before anything else, ${"read the guide and ".repeat(6)}agree.`;
  const schema = { anyOf: [{ type: "object", properties: { city: { type: "string" } } }, { const: "" }] };
  const get = { "x-twinspec-name": "orders.list", summary, parameters: [{ name: "near", in: "query", schema }], security: [{ basic: [] }, { token: [] }] };
  const securitySchemes = { basic: { type: "http", scheme: "basic" }, token: { type: "http", scheme: "bearer" } };
  const folder = await generate(documentWith({ paths: { "/orders": { get } }, components: { securitySchemes } }), "--no-verify");
  const page = await visit(t, `${onDisk(folder)}#orders.list`);
  assert.deepEqual([await page.textContent("h1"), await page.textContent(".intro .prose")], ["List orders", summary]);
  assert.match((await blocks(page, "Call", "Node and Bun"))[0], /auth: \{ token: "YOUR_TOKEN" \}/u);
  assert.match(await sectionText(page, "Arguments"), /near\s+object \| ""[^]*1 field/u);
});

test("llms.txt leads to a reference with every operation and type", () => {
  const [index, reference] = ["llms.txt", "reference.md"].map((name) => fs.readFileSync(path.join(library, name), "utf8"));
  assert.match(index, /^# Library API 1\.0\.0\n\n> /u);
  const links = Array.from(index.matchAll(/\]\(([^)#]+)(?:#([^)]+))?\)/gu));
  assert(links.length > 4 && links.every(([, file, anchor]) => fs.existsSync(path.join(library, file)) && (!anchor || reference.includes(`\n## ${anchor}\n`))));
  const { operations, types } = readJson(library, "api.json");
  const headings = Array.from(reference.matchAll(/^### (.*)$/gmu), ([, name]) => name);
  assert.deepEqual(headings, [...operations.map(({ route }) => route.call), ...types.map(({ name }) => name).toSorted()]);
  assert.match(reference, /When it first appeared[^]*for await \(const item of library\.loans\.list/u);
});
