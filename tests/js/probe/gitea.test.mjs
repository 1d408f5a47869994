// Gitea's document lies about its API. With the probe's overlay, the next probe is clean and the SDK's types are true.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { HOOK_SECRET, REPO, seedGitea, startGitea } from "../servers/gitea.mjs";
import { generate, importSdk, tempDir, twinspec, typeErrors } from "../support.mjs";

test("an overlay makes Gitea's document true", async (t) => {
  const gitea = await startGitea(t);
  await seedGitea(gitea, { issues: 35 });
  const folder = tempDir({ "gitea.json": await (await fetch(gitea.spec)).text() });
  const [spec, overlay] = ["gitea.json", "overlay.yaml"].map((name) => path.join(folder, name));
  const probe = async (...flags) => {
    const args = ["probe", "--spec", spec, "--base-url", gitea.baseUrl, "--header", "Authorization=token env:TOKEN"];
    const { code, stdout, stderr } = await twinspec([...args, "--pause", "0", "--json", ...flags], { env: { TOKEN: gitea.token } });
    return { code, ...JSON.parse(stdout || assert.fail(stderr)), printed: stdout + stderr };
  };

  const first = await probe("--overlay-out", overlay);
  assert.equal(first.code, 1);
  assert(first.called > 100, `only ${first.called} operations were called`);
  assert.equal(first.findings.filter(({ at, message }) => at.endsWith(".milestone") && message.endsWith("(in Issue)")).length, 1);
  for (const value of [gitea.token, HOOK_SECRET, "ada@example.com", "Gear"]) {
    assert(!`${first.printed}${fs.readFileSync(overlay)}`.includes(value), `it printed ${value}`);
  }
  const second = await probe("--overlay", overlay);
  assert.deepEqual([second.code, second.findings, second.called], [0, [], first.called]);

  // TypeScript is the judge of the types: each real reply is written out as a value of its call's result.
  const calls = [
    ["/repos/{owner}/{repo}", REPO],
    ["/repos/{owner}/{repo}/issues", REPO],
    ["/repos/{owner}/{repo}/issues/{index}", { ...REPO, index: 2 }],
    ["/repos/{owner}/{repo}/branches", REPO],
    ["/repos/{owner}/{repo}/commits", REPO],
    ["/repos/{owner}/{repo}/contents", REPO],
    ["/user", {}],
  ];
  const errorsWith = async (...flags) => {
    const sdk = await generate(spec, "--no-verify", ...flags);
    const routes = JSON.parse(fs.readFileSync(path.join(sdk, "mcp.json"))).tools.map((tool) => tool._meta["twinspec/route"]);
    const api = (await importSdk(sdk)).createClient({ baseUrl: gitea.baseUrl, auth: gitea.auth });
    const lines = ['import type { Client } from "./index.js";', "declare const api: Client;"];
    // Fields that the document omits do not make its types false.
    lines.push("type Open<T> = T extends (infer I)[] ? Open<I>[] : T extends object ? { [K in keyof T]: Open<T[K]> } & Record<string, unknown> : T;");
    for (const [at, [route, args]] of calls.entries()) {
      const { call } = routes.find((each) => each.method === "GET" && each.path === route);
      const [group, method] = call.split(".");
      lines.push(`export const reply${at}: Open<Awaited<ReturnType<typeof api.${call}>>> = ${JSON.stringify(await api[group][method](args))};`);
    }
    fs.writeFileSync(path.join(sdk, "replies.ts"), lines.join("\n"));
    return typeErrors(path.join(sdk, "replies.ts"));
  };
  assert((await errorsWith()).some((error) => error.includes("Type 'null' is not assignable")));
  assert.deepEqual(await errorsWith("--overlay", overlay), []);
});
