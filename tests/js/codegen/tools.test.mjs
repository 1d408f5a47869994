// tools.js, in the `ai` package with its mock model, and beside the server whose defaults it has.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generateText, stepCountIs } from "ai";
import * as mocks from "ai/test";
import { overStdio } from "../server/start.mjs";
import { example, mockApi, readJson, typeErrors } from "../support.mjs";
import { documentOf, json, library, project, ref } from "./project.mjs";

const byName = (tools) => Object.fromEntries(tools.map((tool) => [tool.name, tool]));

async function toolsOf({ load }, clientOptions, options) {
  return byName((await load("tools.js")).createTools((await load("index.js")).createClient(clientOptions), options));
}

const books = await project(example, "--with=tools", "--no-verify");

test("they are the manifest's tools, and only the reads unless writes are allowed", async () => {
  const manifest = readJson(books.dist, "mcp.json").tools;
  const outline = ({ name, description, inputSchema }) => ({ name, description, inputSchema });
  assert.deepEqual(Object.values(await toolsOf(books, {}, { writes: true })).map(outline), manifest.map(outline));
  const reads = manifest.filter((tool) => tool.annotations.readOnlyHint).map((tool) => tool.name);
  const writesOf = async (writes) => Object.keys(await toolsOf(books, {}, { writes })).filter((name) => !reads.includes(name));
  assert.deepEqual(await writesOf(undefined), []);
  assert.deepEqual(await writesOf(["members", "loans.renew"]), ["loans_renew", "members_create"]);
  await assert.rejects(writesOf(["loan"]), /loan is neither/);
});

test("a model calls them through the ai package, and is told of a bad argument", async (t) => {
  const usage = { inputTokens: {}, outputTokens: {} };
  const reply = (unified, ...content) => ({ content, finishReason: { unified }, usage, warnings: [] });
  const call = (toolCallId, input) => ({ type: "tool-call", toolCallId, toolName: "books_get", input: JSON.stringify(input) });
  const replies = [reply("tool-calls", call("good", { book_id: 1 }), call("bad", { book_id: "one" })), reply("stop", { type: "text", text: "Done" })];
  const model = new mocks.MockLanguageModelV4({ doGenerate: async () => replies.shift() });
  const tools = await toolsOf(books, await library(t));
  assert.equal((await generateText({ model, tools, prompt: "Look up a book", stopWhen: stepCountIs(2) })).text, "Done");

  const [first, second] = model.doGenerateCalls;
  assert.deepEqual(first.tools.find(({ name }) => name === "books_get").inputSchema.required, ["book_id"]);
  const outputs = Object.fromEntries(second.prompt.at(-1).content.map(({ toolCallId, output }) => [toolCallId, output]));
  assert.equal(outputs.good.value.title, "Emma");
  assert.match(`${outputs.bad.type} ${outputs.bad.value}`, /^error.*book_id/s);

  const probe = `import { generateText, type LanguageModel } from "ai";
    import { createClient } from "library";
    import { createTools } from "library/tools";
    declare const model: LanguageModel;
    const tools = createTools(createClient(), { writes: ["loans", "books.create"] });
    generateText({ model, prompt: "", tools: Object.fromEntries(tools.map((tool) => [tool.name, tool])) });`;
  assert.deepEqual(await typeErrors(books.write("probe.ts", probe), "--lib", "esnext,dom", "--skipLibCheck"), []);
});

test("files are base64, a stream is its first events, and bad arguments send nothing", async (t) => {
  const api = await mockApi(({ url }, response) => {
    if (url !== "/events") return { body: Buffer.from([255, 0]), headers: { "content-type": "image/jpeg" } };
    response.writeHead(200, { "content-type": "text/event-stream" }).write('data: {"id":9007199254740993}\n\n'.repeat(150));
  });
  t.after(api.close);
  const tools = await toolsOf(books, { baseUrl: api.url }, { writes: true });
  await assert.rejects(tools.books_get.execute({ book_id: 1, id: 2 }), /books_get was not called: .*"id"/);
  await assert.rejects(tools.books_upload_cover.execute({ book_id: 1, image: "?" }), /image: .*base64/);
  assert.equal(api.requests.length, 0);

  await tools.books_upload_cover.execute({ book_id: 1, image: { name: "emma.png", type: "image/png", data: btoa("picture") } });
  assert.match(String(api.requests[0].body), /filename="emma.png"\r\nContent-Type: image\/png\r\n\r\npicture\r\n/);
  assert.equal(await tools.books_download_cover.execute({ book_id: 1 }), "/wA=");
  assert.deepEqual(await tools.events_stream.execute(), Array.from({ length: 100 }, () => ({ id: "9007199254740993" })));
});

test("a credential that the API echoes does not reach the model", async (t) => {
  const api = await mockApi(({ url, headers: { authorization } }) =>
    url.endsWith("/cover") ? { body: authorization, headers: { "content-type": "image/jpeg" } } : { json: { title: `Sent ${authorization}` } },
  );
  t.after(api.close);
  const token = "9fK2xQ7mZ4pL8vB1nC6dR3tY";
  const tools = await toolsOf(books, { baseUrl: api.url, headers: () => ({ authorization: `Bearer ${token}` }) }, { secrets: true });
  assert.deepEqual(await tools.books_get.execute({ book_id: 1 }), { title: "Sent Bearer [redacted]" });
  assert.equal(atob(await tools.books_download_cover.execute({ book_id: 1 })), `Bearer ${"*".repeat(token.length)}`);
});

test("secrets are hidden as the server hides them", async (t) => {
  const text = { type: "string" };
  const Hook = { type: "object", properties: { url: text, secret: text, stamp: { ...text, "x-twinspec-secret": true } } };
  const operation = (name, more) => ({ "x-twinspec-name": name, responses: { 200: json(ref("Hook")) }, ...more });
  const query = (name, schema) => ({ name, in: "query", schema });
  const paths = {
    "/hook": {
      get: operation("hooks.get", { parameters: [query("includeSecrets", { type: "boolean" }), query("expand", text), query("showAPIKeys", text)] }),
      put: operation("hooks.update", { requestBody: json(ref("Hook")) }),
    },
    "/vault": { get: operation("vault.get", { parameters: [query("decrypt", { type: "boolean", default: true })] }) },
    "/runner-token": { get: operation("runners.getToken", { "x-twinspec-secret": true }) },
    "/broken": { get: operation("broken.get") },
  };
  const hook = { url: "https://example.com", secret: "x7Kq2Zp9Lm4Vt8Rw", stamp: "plain" };
  const api = await mockApi(({ url }) => ({ status: url === "/broken" ? 400 : 200, json: hook }));
  t.after(api.close);
  const hooks = await project(documentOf({ Hook }, paths), "--with=tools", "--no-verify");
  const tools = await toolsOf(hooks, { baseUrl: api.url }, { writes: true });
  const server = await overStdio(t, ["--spec", `${hooks.folder}/openapi.json`, "--mode=classic", "--base-url", api.url, "--allow-writes"]);
  const redacted = { ...hook, secret: "[redacted]", stamp: "[redacted]" };

  for (const [name, args, expected] of [
    ["hooks_get", { includeSecrets: false, expand: "owner" }, redacted],
    ["hooks_get", { includeSecrets: true }],
    ["hooks_get", { showAPIKeys: "yes" }],
    ["hooks_get", { showAPIKeys: "No" }, redacted],
    ["hooks_get", { expand: "owner,secrets" }],
    ["hooks_update", { secret: "[redacted]" }],
    ["hooks_update", { url: "[redacted]" }, redacted],
    ["vault_get", {}],
    ["vault_get", { decrypt: false }, redacted],
  ]) {
    const served = await server.call(name, args);
    const ours = await tools[name].execute(args).catch((error) => assert.match(error.message, /was not called/));
    assert.deepEqual([ours, served.isError ? undefined : JSON.parse(served.text)], [expected, expected], `${name} ${JSON.stringify(args)}`);
  }
  const { ApiError } = await hooks.load("index.js");
  await assert.rejects(tools.broken_get.execute(), (error) => error instanceof ApiError && error.body.secret === "[redacted]");
  assert.equal(tools.runners_get_token, undefined);
  assert.deepEqual(await (await toolsOf(hooks, { baseUrl: api.url }, { secrets: ["runners"] })).runners_get_token.execute(), hook);
});
