// Every example in docs/package.md compiles, and prints what its `// →` comments say.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { example, root, succeed, typeErrors } from "../support.mjs";
import { library, project } from "./project.mjs";

const page = fs.readFileSync(path.join(root, "docs/package.md"), "utf8");
const [opening, ...examples] = Array.from(page.matchAll(/^```ts\n(.*?)^```/gms), ([, code]) => code);
const { write } = await project(example, "--with=zod,enums,query,tools", "--no-verify");
const files = examples.map((code, at) => write(`${at}.ts`, opening + code));

test("the examples compile", async () => {
  assert.deepEqual(await typeErrors(files, "--lib", "esnext,dom", "--skipLibCheck"), []);
});

test("the examples print what they say", async (t) => {
  const main = `const send = fetch;
    globalThis.fetch = (url, init) => send(url.replace("https://api.library.example/v1", "${(await library(t)).baseUrl}"), init);
    for (const file of ${JSON.stringify(files)}) await import(file);`;
  const printed = await succeed(process.execPath, [write("main.js", main)]);
  assert.deepEqual(printed.trimEnd().split("\n"), Array.from(page.matchAll(/\/\/ → (.*)/g), ([, line]) => line));
});
