// A real browser for the page's tests, and a static host for it to visit.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { launchChromium, listen } from "../../support.mjs";

const browser = await launchChromium();
after(() => browser.close());

const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** Serves a folder, and gives its URL. `answer(url, response)` may answer a request first. */
export async function host(folder, answer = () => false) {
  const server = await listen(({ url }, response) => {
    if (answer(url, response)) return;
    const file = path.join(folder, url.endsWith("/") ? `${url}index.html` : url);
    if (fs.existsSync(file)) response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "text/plain" }).end(fs.readFileSync(file));
    else response.writeHead(404).end();
  });
  return server.url;
}

export const onDisk = (folder) => pathToFileURL(path.join(folder, "index.html")).href;

/** Waits until the page knows where it is. */
export const settled = (page) => page.waitForFunction(() => document.querySelector("#view h1") && !document.querySelector(".waiting"));

/** Opens a page. The test fails if it throws, opens a dialog, breaks its own policy or asks another origin for anything. */
export async function visit(t, url, options) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(60_000);
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(dialog.message()));
  page.on("console", (message) => message.text().includes("Content Security Policy") && problems.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || problems.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(url);
  await settled(page);
  return page;
}

/** Follows a fragment, as a link does. */
export const go = (page, fragment) =>
  page.evaluate((hash) => new Promise((resolve) => {
    addEventListener("hashchange", () => resolve(), { once: true });
    location.hash = hash;
  }), fragment);

/** The blocks of code under one tab of a panel. */
export async function blocks(page, panel, tab) {
  const group = page.getByRole("group", { name: panel, exact: true });
  await group.getByRole("tab", { name: tab, exact: true }).click();
  return group.locator("pre").allTextContents();
}

export const isTooWide = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
