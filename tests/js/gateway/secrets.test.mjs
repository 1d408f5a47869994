// What a server with default settings keeps from an agent: operations that hand out secrets, and secrets in replies.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import path from "node:path";
import { test } from "node:test";
import { document, jsonBody, overHttp, overStdio, parameter } from "../server/start.mjs";
import { mockApi, root } from "../support.mjs";

const SPEC = path.join(root, "tests/fixtures/secrets.yaml");
const MASK = "[redacted]";
const RANDOM = "9fK2xQ7mZ4pL8vB1nC6dR3tY";
const JSON_TYPE = { "content-type": "application/json" };

/** A server in front of an API that answers with whatever `api.answer` gives. */
async function serve(t, flags = [], { source = ["--spec", SPEC], mode = "classic" } = {}) {
  const api = await mockApi((...request) => api.answer(...request));
  api.answer = () => ({ json: {} });
  t.after(api.close);
  const server = await overStdio(t, [...source, "--base-url", api.url, "--mode", mode, ...flags]);
  const echo = async (json, tool = "hooks_get", args = { id: 1 }) => {
    api.answer = () => ({ json });
    return JSON.parse((await server.call(tool, args)).text);
  };
  const execute = async (code) => JSON.parse((await server.call("execute", { code })).text);
  return { ...server, api, echo, execute };
}

/** Marks a value that must be redacted. `expected` and `sent` give a reply with and without that done. */
const secret = (value, masked = MASK) => ({ $secret: value, masked });
const resolve = (key) => (value) => JSON.parse(JSON.stringify(value, (_, it) => (it?.$secret === undefined ? it : it[key])));
const [sent, expected] = [resolve("$secret"), resolve("masked")];

const SECRETS = [
  { password: secret("hunter2") },
  { dbPassword: secret("correct horse battery") },
  { passcode: secret(123456) },
  { smtp_pass: secret("pw") },
  { pw_hash: secret("5f4dcc3b") },
  { reset_token: secret("abc") },
  { key: secret(`glpat-${RANDOM}`) },
  { client_secret: secret("abc") },
  { APIKey: secret("k") },
  { "X-Api-Key": secret("k") },
  { secretAccessKey: secret("abc") },
  { authorization_header: secret("Bearer abc") },
  { authorization: secret("Bearer abc") },
  { token: secret("runner-token-1a") },
  { bot_token: secret(RANDOM) },
  { hashed_password: secret("5f4dcc3b") },
  { digest: secret("$2b$12$KIXQJQ7mZ4pL8vB1nC6dRe3tY9fK2xQ7mZ4pL8vB1nC6dR3tYabcd") },
  { pem: secret("-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----") },
  { recovery_codes: [secret("1111"), secret("2222")] },
  { api_keys: [secret(RANDOM), "staging"] },
  { api_key: { id: RANDOM, name: "ci", value: secret("abc") } },
  { secrets: { mail: secret(RANDOM), version: RANDOM } },
  { database: secret("Server=db;User Id=app;Password=pw;Pooling=true", `Server=db;User Id=app;Password=${MASK};Pooling=true`) },
  { secret_key_base: secret("plain"), passwordEncrypted: secret("plain"), api_key_prod: secret("plain"), otp_seed: secret("plain") },
  { note: secret(`sk-${"proj"}-${"a1".repeat(12)}`) },
  { url: secret("postgres://app:pw@db/shop", `postgres://app:${MASK}@db/shop`) },
  { meta: secret('{"password":"pw","n":1}', `{"password":"${MASK}","n":1}`) },
  { list: [{ name: "Authorization", value: secret("abc") }, { name: "Accept", value: "text/html" }] },
  { list: [{ key: "DB_PASSWORD", value: secret("abc") }] },
  { list: [{ key: "REGION", value: secret("abc"), sensitive: true }, { key: "ZONE", value: "b", sensitive: false }] },
  { list: [{ type: "secret_text", value: secret("abc") }] },
  { headers: { Authorization: secret("abc"), Accept: "text/html" } },
  { headers: [["Cookie", secret("a=b")], ["Accept", "text/html"]] },
  { Env: [secret("DB_PASSWORD=pw", `DB_PASSWORD=${MASK}`), "PWD=/srv", "TZ=UTC"] },
];

const ORDINARY = {
  next_page_token: RANDOM,
  continuationToken: RANDOM,
  total_tokens: 1234,
  usage: { tokens: 12 },
  tokens: ["internationalization", "is", "long"],
  logprobs: [{ token: " hello" }, { token: "BigDecimal" }, { token: "------------" }],
  swap: { token: "USDC", fee_token: "0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48" },
  public_key: RANDOM,
  key: "PROJ-12",
  api_key_id: RANDOM,
  token_type: "bearer",
  token_url: "https://forge.example.test/token",
  has_password: "yes",
  secret: true,
  client_secret: 1,
  password: "",
  api_key: "********",
  access_token: "{{ blocks.secret.forge-token }}",
  bypass: "maintenance-window",
  required: ["password", "email_address"],
  rows: [["password", "email_address"]],
  sha: "9fceb02d0ae598e95dc970b74767f19372d61af8",
  body: "Set password: hunter2 in the file.",
  clone_url: "ssh://git@forge.example.test:22/a/b.git",
};

test("a field that holds a secret is redacted, and nothing else changes", async (t) => {
  const server = await serve(t);
  for (const config of SECRETS) assert.deepEqual(await server.echo({ config: sent(config) }), { config: expected(config) });
  assert.deepEqual(await server.echo({ secret: "s", config: ORDINARY }), { secret: MASK, config: ORDINARY });

  server.api.answer = () => ({ headers: JSON_TYPE, body: '{"secret":"s","a":1.0,"b":12345678901234567890,"__proto__":{"password":"p"}}' });
  const { text } = await server.call("hooks_get", { id: 1 });
  assert.equal(text, `{"secret":"${MASK}","a":1.0,"b":12345678901234567890,"__proto__":{"password":"${MASK}"}}`);
});

test("a secret is found however deep it is, and whatever stands around it", async (t) => {
  const server = await serve(t);
  for (let seed = 0; seed < 100; seed++) {
    const [pick, depth, ...steps] = createHash("sha256").update(`${seed}`).digest();
    const neighbour = (step) => Object.fromEntries([Object.entries(ORDINARY)[step % Object.keys(ORDINARY).length]]);
    const wrap = (inner, step) => (step % 3 ? { ...neighbour(step), [`level${step}`]: inner } : [neighbour(step), inner]);
    const config = steps.slice(0, depth % 6).reduce(wrap, SECRETS[pick % SECRETS.length]);
    assert.deepEqual(await server.echo({ config: sent(config) }), { config: expected(config) }, `seed ${seed}`);
  }
});

test("a schema marks secrets, in its own place only", async (t) => {
  const server = await serve(t);
  for (const [name, value] of Object.entries({ door: "open", answer: "blue", pin: 1234 })) {
    assert.deepEqual(await server.echo({ [name]: value, config: { [name]: value } }), { [name]: MASK, config: { [name]: value } });
  }
  assert.deepEqual(await server.echo({ game_token: RANDOM }), { game_token: RANDOM });

  const text = { type: "string" };
  const schemas = { ApiKey: { properties: { id: text, key: text } } };
  const spec = document({
    "GET /me": { name: "me.get", reply: { properties: { name: text, keys: { type: "array", items: { $ref: "#/components/schemas/ApiKey" } } } } },
    "GET /keys": { name: "keys.list" },
    "GET /rows": {
      name: "rows.list",
      parameters: [parameter("query", "token")],
      reply: { properties: { items: { type: "array", items: {} }, token: text } },
      "x-twinspec-pagination": { items: "items", by: "cursor", arg: "token", from: "token" },
    },
  }, { components: { schemas } });
  const other = await serve(t, [], { source: ["--spec", spec] });
  for (const [tool, reply] of [
    ["me_get", { keys: [{ id: RANDOM, key: secret("live-key-1a") }] }],
    ["keys_list", [{ key: secret(RANDOM) }, { key: `ssh-ed25519 ${RANDOM}` }]],
    ["rows_list", { items: [{ token: secret(RANDOM) }], token: RANDOM }],
  ]) assert.deepEqual(await other.echo(sent(reply), tool, {}), expected(reply));
});

test("errors and XML are redacted too", async (t) => {
  const server = await serve(t);
  server.api.answer = () => ({ status: 409, json: { password: ["is too short"], existing: { api_key: RANDOM } } });
  const { text } = await server.call("hooks_get", { id: 1 });
  assert(text.includes("is too short") && text.includes(MASK) && !text.includes(RANDOM), text);

  server.api.answer = () => ({ headers: { "content-type": "application/xml" }, body: "<a><Password>p</Password><b>c</b></a>" });
  assert.equal((await server.call("hooks_export", {})).text, `<a><Password>${MASK}</Password><b>c</b></a>`);
});

test("a script sees no secret on any page, in a stream or in a header", async (t) => {
  const server = await serve(t, [], { mode: "code" });
  server.api.answer = ({ url }) => ({ json: { items: [{ secret: url }], next_page_token: url.includes(RANDOM) ? "" : RANDOM } });
  assert.deepEqual((await server.execute("return await api.hooks.list().all()")).result, [{ secret: MASK }, { secret: MASK }]);

  server.api.answer = (_, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write('data: {"secret":"a"}\n\ndata: {"headers":[{"name":"Cookie",\r\n');
    setTimeout(() => response.end('data: "value":"b"}]}\r\n\r\ndata: {"pin":1}\n\n'), 50);
  };
  const events = await server.execute("const all = []; for await (const it of api.hooks.watch()) all.push(it); return all");
  assert.deepEqual(events.result, [{ secret: MASK }, { headers: [{ name: "Cookie", value: MASK }] }, { pin: MASK }]);

  server.api.answer = () => ({ json: {}, headers: { "x-auth-token": RANDOM, etag: "1" } });
  const { result } = await server.execute(`const { headers } = await api.hooks.get({ id: 1 }).withResponse();
    return [headers.get("x-auth-token"), headers.get("etag")]`);
  assert.deepEqual(result, [MASK, "1"]);
});

test("an operation that hands out a secret is hidden and denied, even with --allow-writes", async (t) => {
  const classic = await serve(t, ["--allow-writes"]);
  await classic.said(/2 that would hand out a secret are hidden \(--allow-secrets\)/);
  assert(!(await classic.tools()).some(({ name }) => name.startsWith("tokens")));
  assert.match((await classic.call("tokens_registration")).error.message, /--allow-secrets=tokens.registration/);

  const code = await serve(t, ["--allow-writes"], { mode: "code" });
  for (const query of ["registration token", "tokens.registration", ""]) {
    assert.doesNotMatch((await code.call("search", { query })).text, /tokens\b/);
  }
  assert.equal((await code.execute("return await api.tokens.registration()")).error.kind, "denied");
  assert.deepEqual([...classic.api.requests, ...code.api.requests], []);

  const { url } = await overHttp(t, ["--spec", SPEC, "--base-url", code.api.url]);
  for (const file of ["/index.d.ts", "/index.js", "/mcp.json"]) {
    const text = await (await fetch(new URL(file, url))).text();
    assert(text.includes("/hooks/events") && !text.includes("registration-token"), file);
  }
});

test("--allow-secrets serves the operations that it names, with their secrets", async (t) => {
  const server = await serve(t, ["--allow-secrets=tokens", "--allow-secrets=hooks.get", "--allow-secrets=blocks.filter"]);
  assert.deepEqual(await server.echo({ token: RANDOM }, "tokens_registration", {}), { token: RANDOM });
  assert.deepEqual(await server.echo({ secret: "s" }), { secret: "s" });
  assert.deepEqual(await server.echo({ value: "s" }, "blocks_filter", { include_secrets: true }), { value: "s" });
  assert.deepEqual(await server.echo({ items: [{ secret: "s" }] }, "hooks_list", {}), { items: [{ secret: MASK }] });
  assert.match((await server.call("tokens_create")).error.message, /--allow-writes=tokens.create/);
});

test("an argument that asks for secrets is denied, by its value or by its default", async (t) => {
  const flag = (more) => ({ type: "boolean", ...more });
  const spec = document({
    "GET /a": { name: "a.get", parameters: [parameter("query", "showPasswords"), parameter("query", "mask_secrets", flag()), parameter("query", "include")] },
    "GET /b": { name: "b.get", parameters: [parameter("query", "reveal", flag({ default: true }))] },
    "POST /cases/filter": { name: "c.filter", requestBody: jsonBody({ properties: { include_secrets: flag(), options: { type: "object" } } }) },
  });
  const server = await serve(t, [], { source: ["--spec", spec] });
  const asking = [
    ["a_get", { showPasswords: "yes" }],
    ["a_get", { mask_secrets: false }],
    ["a_get", { include: "owner,secrets" }],
    ["b_get", {}],
    ["c_filter", { include_secrets: true }],
    ["c_filter", { options: { withDecryption: true } }],
  ];
  for (const [tool, args] of asking) {
    assert.match((await server.call(tool, args)).text, /since secrets are hidden/);
  }
  assert.deepEqual(server.api.requests, []);
  for (const [tool, args] of [["a_get", { mask_secrets: true, include: "owner" }], ["b_get", { reveal: false }], ["c_filter", { include_secrets: false }]]) {
    assert(!(await server.call(tool, args)).isError);
  }
});

test("writing back what was read cannot destroy a secret", async (t) => {
  const server = await serve(t, ["--allow-writes"]);
  const write = (fields) => server.call("hooks_update", { id: 1, ...fields });
  assert.match((await write({ headers: [{ name: "Authorization", value: MASK }] })).text, /`headers\[0\].value` holds \[redacted\]/);
  // Only having shown them tells the server that fields such as `note` held a secret.
  await server.echo({ config: sent(SECRETS) });
  server.api.requests.length = 0;
  for (const fields of [{ secret: MASK }, { door: MASK }, { answer: MASK }, ...SECRETS.map((config) => ({ config: expected(config) }))]) {
    assert.match((await write(fields)).text, /would replace the real secret/, JSON.stringify(fields));
  }
  assert.deepEqual(server.api.requests, []);
  assert(!(await write({ title: MASK, secret: "new", config: { note: `It said ${MASK}.` } })).isError);
  assert.equal(JSON.parse(server.api.requests[0].body).secret, "new");
});

test("a folder that the first release generated is served as safely", async (t) => {
  const server = await serve(t, [], { source: ["--from", path.join(root, "tests/fixtures/secrets-format-1")] });
  assert(!(await server.tools()).some(({ name }) => name.startsWith("tokens")));
  assert.deepEqual(await server.echo({ secret: "s", door: "d", answer: "a" }), { secret: MASK, door: MASK, answer: MASK });
});
