// The SDK that `gen --manifest` writes, against the real server that it was made from.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { overHttp } from "../server/start.mjs";
import { everything, everythingOverHttp } from "../servers/mcp/index.mjs";
import { binary, example, importSdk, mockApi, succeed, tempDir, twinspec, typeErrors } from "../support.mjs";

async function generateFrom(list) {
  const folder = tempDir({ "tools.json": list });
  await succeed(binary, ["gen", "--manifest", "tools.json", "--name", "demo", "--out", "dist"], { cwd: folder });
  return path.join(folder, "dist");
}

const saved = await succeed(binary, ["tools", "--", ...everything]);
const folder = await generateFrom(saved);

test("a saved list becomes a typed SDK that calls the server", async (t) => {
  const server = await everythingOverHttp(t, ({ headers }) => headers.authorization === "Bearer t0ken-t0ken");
  const { createClient, ApiError } = await importSdk(folder);
  const { tools } = createClient({ baseUrl: server.url, headers: { authorization: "Bearer t0ken-t0ken" } });
  const [echo, weather, image] = await Promise.all([
    tools.echo({ message: "hi" }),
    tools.getStructuredContent({ location: "Chicago" }),
    tools.getTinyImage(),
  ]);
  assert.deepEqual([echo, typeof weather.temperature, image[1].type, server.sessions.size], ["Echo: hi", "number", "image", 1]);
  await assert.rejects(tools.getSum({ a: "x", b: 1 }), (error) => error instanceof ApiError && /getSum failed.*number/s.test(error.message));
  await tools.echo({ message: "hi" }, { headers: { cookie: "user=bob" } });
  assert.equal(server.sessions.size, 2);
  server.forget();
  assert.equal(await tools.echo({ message: "again" }), "Echo: again");
  await assert.rejects(createClient({ baseUrl: server.url }).tools.echo({ message: "" }), { status: 401 });
  await assert.rejects(createClient().tools.echo({ message: "" }), /baseUrl/);

  const calls = await import(path.join(folder, "calls.js"));
  const api = calls.connect({ baseUrl: server.url, headers: { authorization: "Bearer t0ken-t0ken" } });
  assert.equal(await calls.toolsEcho(api, { message: "alone" }), "Echo: alone");

  const probe = path.join(folder, "probe.ts");
  fs.writeFileSync(probe, `import { demo } from "./index.js";
    (await demo.tools.getStructuredContent({ location: "Chicago" })).temperature satisfies number;
    // @ts-expect-error
    await demo.tools.getSum({ a: 1 });`);
  assert.deepEqual(await typeErrors(probe), []);
});

test("it speaks the stateless protocol to a server that refuses `initialize`", async (t) => {
  const { url } = await overHttp(t, ["--spec", example, "--base-url", (await mockApi(() => ({ json: { id: 7 } }))).url]);
  const { createClient } = await importSdk(await generateFrom(await succeed(binary, ["tools", `${url}/mcp`])));
  const refusal = () => Response.json({ jsonrpc: "2.0", id: 0, error: { code: -32601, message: "no" } }, { status: 400 });
  const stateless = async (target, init) => (init.body.includes('"initialize"') ? refusal() : fetch(target, init));
  for (const hook of [undefined, stateless]) {
    assert.deepEqual(await createClient({ baseUrl: `${url}/mcp`, fetch: hook }).tools.booksGet({ book_id: 7 }), { id: 7 });
  }
});

test("its folder is verified, compared, published and served like any other", async (t) => {
  await succeed(binary, ["verify", folder]);
  const changed = JSON.parse(saved);
  changed.tools = changed.tools.filter(({ name }) => name !== "echo");
  assert.match((await twinspec(["diff", folder, await generateFrom(changed)])).stdout, /breaking[^]*tools.echo/i);

  const site = tempDir();
  await succeed(binary, ["publish", folder, "--to", site, "--first"]);
  const flags = ["--from", path.join(site, "1"), "--base-url", (await everythingOverHttp(t)).url];
  assert.equal(await succeed(binary, ["run", "-", ...flags], { input: 'await api.tools.echo({ message: "hi" })' }), '"Echo: hi"\n');
});
