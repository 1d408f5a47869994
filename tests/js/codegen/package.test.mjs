// The generated folder as an npm package: its linters, `require`, Jest and its README.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { example, readJson, succeed, typeErrors } from "../support.mjs";
import { library, project } from "./project.mjs";

const MODULES = ["calls", "zod", "enums", "query", "tools"];
const full = await project(example, "--with=enums,query,tools,commonjs", "--package-name", "@acme/library");

test("publint and attw find nothing", async () => {
  const plain = await project(example, "--no-verify");
  for (const [{ dist }, profile] of [[full, "strict"], [plain, "esm-only"]]) {
    assert.match(await succeed("publint", ["--strict", "--pack", "npm", dist]), /All good/);
    await succeed("attw", ["--pack", "--no-definitely-typed", "--profile", profile, "."], { cwd: dist });
  }
});

test("each module's CommonJS form has the same exports, and either ApiError stands for the other", async (t) => {
  const script = `const assert = require("node:assert");
    (async () => {
      for (const name of ${JSON.stringify(["", ...MODULES.map((name) => `/${name}`)])}) {
        const [cjs, esm] = [require("@acme/library" + name), await import("@acme/library" + name)];
        assert.deepEqual(Object.keys(cjs).sort(), Object.keys(esm).sort());
      }
      const forms = [require("@acme/library"), await import("@acme/library")];
      class Special extends forms[0].ApiError {}
      for (const sdk of forms) {
        const error = await sdk.createClient(${JSON.stringify(await library(t))}).books.get({ book_id: 99 }).catch((error) => error);
        console.log(...[...forms.map((form) => form.ApiError), Special].map((kind) => error instanceof kind));
      }
      console.log(forms[0].ApiError === forms[1].ApiError, new Error() instanceof forms[0].ApiError);
    })();`;
  const main = full.write("main.cjs", script);
  const errors = "true true false\n".repeat(2);
  assert.equal(await succeed(process.execPath, ["--no-experimental-require-module", main]), `${errors}false false\n`);
  assert.equal(await succeed(process.execPath, [main]), `${errors}true false\n`);
});

test("Jest loads it with no settings, and a CommonJS program compiles", async (t) => {
  full.write("library.test.cjs", `const { createClient } = require("@acme/library");
    const { Book } = require("@acme/library/zod");
    test("a call", async () => {
      const book = await createClient(${JSON.stringify(await library(t))}).books.get({ book_id: 1 });
      expect(Book.parse(book).title).toBe("Emma");
    });`);
  await succeed("jest", ["--runInBand", "--no-watchman", "--cacheDirectory", path.join(full.folder, "cache")], { cwd: full.folder });
  const probe = `import { createClient } from "@acme/library"; import { Book } from "@acme/library/zod";
    createClient().books.get({ book_id: 1 }) satisfies Promise<Book>;`;
  assert.deepEqual(await typeErrors(full.write("probe.cts", probe), "--module", "node16"), []);
});

test("the README's program runs", async (t) => {
  const [, program] = /```js\n(.*?)```/s.exec(fs.readFileSync(path.join(full.dist, "README.md"), "utf8"));
  assert.match(program, /from "@acme\/library"/);
  const { baseUrl } = await library(t);
  const redirect = `const send = fetch; globalThis.fetch = (url, init) => send(url.replace(/^.*?v1/, "${baseUrl}"), init);`;
  const main = full.write("readme.js", redirect + program.replace("YOUR_TOKEN", "librarian-token"));
  assert.match(await succeed(process.execPath, [main]), /Emma/);
  assert.deepEqual(Object.keys(readJson(full.dist, "package.json").peerDependencies), ["zod"]);
});
