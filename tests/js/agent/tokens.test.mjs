// `twinspec tokens` on a running server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { overHttp } from "../server/start.mjs";
import { example, mockApi, twinspec } from "../support.mjs";

test("a running server costs what its document does", async (t) => {
  const env = { TWINSPEC_SERVER_TOKEN: "let-me-in", CREDENTIAL: "Bearer let-me-in" };
  const { url } = await overHttp(t, ["--spec", example, "--base-url", (await mockApi()).url, "--allow-writes"], env);
  const bill = async (...flags) => JSON.parse((await twinspec(["tokens", "--json", ...flags], { env })).stdout);
  const served = (route) => bill("--manifest", url + route, "--spec-header", "Authorization=env:CREDENTIAL");

  const document = await bill("--spec", example);
  for (const route of ["/mcp", "/mcp.json"]) assert.deepEqual((await served(route)).classic, document.classic, route);
  const codeMode = await served("/code-mode");
  assert.equal(codeMode.tools, 2);
  assert.ok(codeMode.classic.tokens < document.codeMode.standingTokens, "the instructions come on top");

  const refused = await twinspec(["tokens", "--manifest", `${url}/mcp`]);
  assert.match(refused.stderr, /cannot list the server's tools/);
});
