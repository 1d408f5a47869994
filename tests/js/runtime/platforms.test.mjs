// The same index.js goes through every scenario in this folder, on each platform, against real HTTP servers.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { document } from "./document.mjs";
import { scenarios } from "./harness.mjs";
import { scriptedServer } from "./server.mjs";
import { generate, launchChromium, succeed, tempDir } from "../support.mjs";

const modules = { "index.js": fs.readFileSync(path.join(await generate(document), "index.js"), "utf8") };
for (const name of ["harness", "expect", "calls", "credentials", "paging", "streams"]) {
  modules[`${name}.mjs`] = fs.readFileSync(path.join(import.meta.dirname, `${name}.mjs`), "utf8");
}
const scripts = Object.entries(modules).map(([name, text]) => [`/${name}`, ["text/javascript", text]]);
const home = await scriptedServer({ "/": ["text/html", "<!doctype html>"], ...Object.fromEntries(scripts) });
const abroad = await scriptedServer();

const imports = 'import * as sdk from "./index.js"; import { runAll } from "./harness.mjs";';
const report = `console.log("outcomes", JSON.stringify(await runAll(sdk, "${home.url}", "${abroad.url}")))`;
const embedded = ["worker.mjs", ...Object.keys(modules)].map((name) => `(name = "${name}", esModule = embed "${name}")`);
const cwd = tempDir({
  ...modules,
  "package.json": { type: "module" },
  "main.mjs": `${imports} ${report};`,
  "worker.mjs": `${imports} export default { async test() { ${report}; } };`,
  "worker.capnp": `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [
      (name = "main", worker = (modules = [${embedded}], compatibilityDate = "2025-01-01")),
      (name = "internet", network = (allow = ["local"])),
    ]);`,
});

const program = (name, ...args) => async () => JSON.parse(/^outcomes (.*)/m.exec(await succeed(name, args, { cwd }))[1]);

const platforms = {
  Node: program(process.execPath, "main.mjs"),
  Deno: program("deno", "run", "--allow-net=127.0.0.1", "main.mjs"),
  Bun: program("bun", "main.mjs"),
  workerd: program("workerd", "test", "worker.capnp"),
  async Chromium() {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(home.url);
      const runAll = async (urls) => (await import("/harness.mjs")).runAll(await import("/index.js"), ...urls);
      return await page.evaluate(runAll, [home.url, abroad.url]);
    } finally {
      await browser.close();
    }
  },
};

for (const [platform, start] of Object.entries(platforms)) {
  describe(platform, () => {
    let outcomes;
    for (const name of Object.keys(scenarios)) test(name, async () => assert.equal((await (outcomes ??= start()))[name], null));
  });
}
