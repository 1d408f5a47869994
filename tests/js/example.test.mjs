// The example web application, in React and Chromium, against `twinspec mock`.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { binary, launchChromium, listen, root, start, succeed, tempDir, typeErrors } from "./support.mjs";

const copy = tempDir();
fs.cpSync(path.join(root, "examples/library"), copy, { recursive: true, filter: (file) => !/node_modules|web.api/.test(file) });
const cwd = path.join(copy, "web");
fs.symlinkSync(path.join(root, "node_modules"), path.join(cwd, "node_modules"));
await succeed(binary, ["gen", "--no-verify"], { cwd });

test("it compiles", async () => {
  assert.deepEqual(await typeErrors(path.join(cwd, "main.tsx"), "--jsx", "react-jsx", "--lib", "esnext,dom"), []);
});

test("it pages through the catalogue, checks its form, and refreshes after adding a book", async (t) => {
  const [api] = await start(t, binary, ["mock", "--http", "127.0.0.1:0"], {}, cwd).said(/^http:\S+(?=\n)/m);
  const bundle = await build({ entryPoints: [path.join(cwd, "main.tsx")], bundle: true, format: "esm", jsx: "automatic", write: false });
  const html = fs.readFileSync(path.join(cwd, "index.html"), "utf8").replace("http://127.0.0.1:4010", api);
  const site = await listen(({ url }, response) => {
    const [type, body] = url === "/main.js" ? ["text/javascript", bundle.outputFiles[0].text] : ["text/html", html];
    response.writeHead(200, { "content-type": type }).end(body);
  });
  t.after(site.close);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const [errors, calls] = [[], []];
  page.on("pageerror", (error) => errors.push(error));
  page.on("request", (request) => request.url().startsWith(api) && calls.push(request.method()));
  await page.goto(site.url);

  const books = page.getByRole("listitem");
  await books.first().waitFor();
  assert.equal(await books.count(), 2);
  await page.getByRole("button", { name: "More" }).click();
  await books.nth(2).waitFor();
  assert.deepEqual(calls.splice(0), ["GET", "GET"]);

  await page.getByRole("button", { name: "Add" }).click();
  assert.match(await page.getByRole("alert").textContent(), /^title: Too small/);
  assert.deepEqual(calls, []);

  await page.getByLabel("Title").fill("Persuasion");
  await page.getByLabel("Author").fill("Jane Austen");
  await page.getByRole("button", { name: "Add" }).click();
  assert.equal(await page.getByRole("status").textContent(), "Added Persuasion");
  assert.deepEqual([calls, errors], [["POST", "GET", "GET"], []]);
});
