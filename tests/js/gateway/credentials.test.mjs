// Credentials reach the declared origins, and nothing else: no other origin, no result, no log.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { document, jsonBody, overStdio, parameter } from "../server/start.mjs";
import { example, mockApi, twinspec } from "../support.mjs";

const list = { type: "array", items: { type: "integer" } };
const securitySchemes = {
  bearerAuth: { type: "http", scheme: "bearer" },
  queryKey: { type: "apiKey", in: "query", name: "key" },
  headerKey: { type: "apiKey", in: "header", name: "X-Key" },
  login: { type: "http", scheme: "basic" },
};
const spec = document(
  {
    "GET /things": { name: "things.list", reply: list },
    "POST /things": { name: "things.create", requestBody: jsonBody({ type: "object", properties: { token: { type: "string" } } }) },
    "GET /me": { name: "me.get", security: [{ login: [] }] },
  },
  { components: { securitySchemes }, security: [{ bearerAuth: [], queryKey: [], headerKey: [] }] },
);
const env = {
  TWINSPEC_AUTH_BEARER_AUTH: "Bearer bearer-hush\n",
  TWINSPEC_AUTH_QUERY_KEY: "query/hush+",
  TWINSPEC_AUTH_HEADER_KEY: "header-hush",
  TWINSPEC_AUTH_LOGIN: "ada:basic-hush",
  EXTRA: "extra-hush",
  BOUND: "bound-hush",
};
const flags = ["--header", "X-Extra=env:EXTRA", "--bind", "token=env:BOUND", "--allow-writes"];
const serve = (t, api, mode = "classic") => overStdio(t, ["--spec", spec, "--mode", mode, "--base-url", api.url, ...flags], env);
const shown = ({ url, headers, body }) => JSON.stringify({ url, headers, body: String(body) });

test("credentials are sent, and masked wherever the API quotes them", async (t) => {
  const api = await mockApi((request) => ({
    status: request.method === "POST" ? 400 : 200,
    headers: { "content-type": "application/json", "x-echo": request.headers.authorization },
    body: shown(request).replaceAll("/", "\\/").replaceAll("-hush", "\\u002dhush"),
  }));
  const server = await serve(t, api);
  const results = [await server.call("things_list"), await server.call("things_create"), await server.call("me_get")];
  const [read, write, login] = api.requests;
  assert.equal(read.url, "/things?key=query%2Fhush%2B");
  assert.partialDeepStrictEqual(read.headers, { authorization: "Bearer bearer-hush", "x-key": "header-hush", "x-extra": "extra-hush" });
  assert.equal(String(write.body), '{"token":"bound-hush"}');
  assert.equal(login.headers.authorization, `Basic ${btoa("ada:basic-hush")}`);
  assert.equal(JSON.parse(results[0].text).headers.authorization, "Bearer [redacted]");
  assert.equal(JSON.parse(results[2].text).headers.authorization, "Basic [redacted]");

  const scripts = await serve(t, api, "code");
  const code = `const { data, headers } = await api.things.list().withResponse();
    return [...JSON.stringify(data) + headers.get("x-echo")].reverse().join("")`;
  assert.match((await scripts.call("execute", { code })).text, /]detcader\[ reraeB/);
  assert.doesNotMatch(server.output() + scripts.output(), /hush|hsuh/);
  assert(server.output().includes(`credentials go only to ${api.url}`));
});

test("a redirect or a next page at another origin gets no credential", async (t) => {
  const other = await mockApi(() => ({ json: [2] }));
  let reply;
  const api = await mockApi(({ url }) => (url.startsWith("/moved") ? { json: [0] } : reply(url)));
  const server = await serve(t, api);

  reply = () => ({ status: 302, headers: { location: "/moved" } });
  assert.equal((await server.call("things_list")).text, "[0]");
  assert.equal(api.requests[1].headers["x-key"], "header-hush");

  reply = (url) => ({ status: 302, headers: { location: other.url + url } });
  assert.equal((await server.call("things_list")).text, "[2]");
  reply = (url) => ({ json: [1], headers: { link: `<${other.url}${url}&page=2>; rel="next"` } });
  assert.equal((await server.call("things_list", { _page: 2 })).text, "[2]");
  assert.deepEqual(other.requests.map(({ url }) => url), ["/things", "/things?page=2"]);

  reply = () => ({ status: 307, headers: { location: other.url } });
  assert.match((await server.call("things_create")).text, /another origin.*would have got a credential/);
  reply = () => ({ status: 302, headers: { location: `${other.url}/?as=bearer-hush` } });
  assert.match((await server.call("things_list")).text, /another origin.*would have got a credential/);
  assert.equal(other.requests.length, 2);
  assert.doesNotMatch(other.requests.map(shown).join() + server.output(), /hush/);
});

test("--header and --bind fill in what a document asks for badly, and hide it", async (t) => {
  const text = { type: "string" };
  const form = { type: "object", required: ["token", "text"], properties: { token: text, text } };
  const badly = document({
    "GET /query": { name: "chat.query", parameters: [parameter("query", "token", text, { required: true })] },
    "GET /header": { name: "chat.header", parameters: [parameter("header", "Token"), parameter("header", "X-Version", text, { required: true })] },
    "POST /form": { name: "chat.form", requestBody: { content: { "application/x-www-form-urlencoded": { schema: form } } } },
    "POST /json": { name: "chat.json", requestBody: jsonBody({ type: "object", properties: { team: { type: "integer" } } }) },
  });
  const api = await mockApi();
  const settings = ["--bind", "token=env:BOUND", "--bind", "team=7", "--header", "x-version=2", "--header", "Authorization=Bearer env:EXTRA"];
  const server = await overStdio(t, ["--spec", badly, "--base-url", api.url, "--allow-writes", ...settings], env);
  assert.doesNotMatch(JSON.stringify(await server.tools()), /token|team|version/i);
  assert.match((await server.call("chat_query", { token: "mine" })).text, /`token` is not a known key/);

  for (const [tool, args] of [["chat_query"], ["chat_header"], ["chat_form", { body: { text: "hi" } }], ["chat_json"]]) {
    assert.equal((await server.call(tool, args)).text, "{}");
  }
  const [query, header, formed, json] = api.requests;
  assert.equal(query.url, "/query?token=bound-hush");
  assert.partialDeepStrictEqual(header.headers, { token: "bound-hush", "x-version": "2", authorization: "Bearer extra-hush" });
  assert.deepEqual([String(formed.body), String(json.body)], ["text=hi&token=bound-hush", '{"team":7}']);
});

test("--bind reaches a field of a whole body that is a union or nullable", async (t) => {
  const text = { type: "string" };
  const kind = (name, more) => ({ type: "object", required: ["kind", ...Object.keys(more)], properties: { kind: { const: name }, ...more } });
  const unions = document({
    "POST /either": { name: "pay.either", requestBody: jsonBody({ oneOf: [kind("card", { team: text }), kind("cash", {}), text] }) },
    "POST /maybe": { name: "pay.maybe", requestBody: jsonBody({ anyOf: [{ ...kind("card", { team: text }), additionalProperties: text }, { type: "null" }] }) },
  });
  const api = await mockApi();
  const server = await overStdio(t, ["--spec", unions, "--base-url", api.url, "--allow-writes", "--bind", "team=red"]);
  assert.doesNotMatch(JSON.stringify(await server.tools()), /team/);
  for (const [tool, body, sent] of [
    ["pay_either", { kind: "card" }, { kind: "card", team: "red" }],
    ["pay_either", { kind: "card", team: "blue" }, { kind: "card", team: "red" }],
    ["pay_either", { kind: "cash" }, { kind: "cash" }],
    ["pay_either", { kind: "cash", team: "blue" }, { kind: "cash", team: "red" }],
    ["pay_either", "gift", "gift"],
    ["pay_maybe", { kind: "card" }, { kind: "card", team: "red" }],
    ["pay_maybe", { kind: "card", team: "blue" }, { kind: "card", team: "red" }],
  ]) {
    assert.equal((await server.call(tool, { body })).text, "{}");
    assert.deepEqual(JSON.parse(api.requests.at(-1).body), sent);
  }
});

test("a bound credential goes with each page, though the API's links leave it out, but to no other origin", async (t) => {
  const paged = document({ "GET /things": { name: "things.list", reply: list, parameters: [parameter("query", "token")] } });
  const other = await mockApi(() => ({ json: [0] }));
  const links = ["/things?p=2", "/things?p=3&token=theirs", `${other.url}/things?p=4`];
  const api = await mockApi(() => ({ json: [api.requests.length], headers: { link: `<${links.shift()}>; rel="next"` } }));
  const server = await overStdio(t, ["--spec", paged, "--mode", "code", "--base-url", api.url, "--bind", "token=env:BOUND"], env);
  assert.equal((await server.call("execute", { code: "await api.things.list().all()" })).text, '{"result":[1,2,3,0],"logs":[]}');
  const queries = [...api.requests, ...other.requests].map(({ url }) => url.split("?")[1]);
  assert.deepEqual(queries, ["token=bound-hush", "p=2&token=bound-hush", "p=3&token=theirs", "p=4"]);
});

/** A document whose one operation needs a token from `tokenUrl`. */
function withOAuth(tokenUrl) {
  const app = { type: "oauth2", flows: { clientCredentials: { tokenUrl, scopes: { read: "" } } } };
  return document({ "GET /me": { name: "me.get", security: [{ app: ["read"] }] } }, { components: { securitySchemes: { app } } });
}
const client = { TWINSPEC_AUTH_APP_CLIENT_ID: "shop", TWINSPEC_AUTH_APP_CLIENT_SECRET: "client-hush" };

test("parallel calls share one OAuth token, and one renewal when it is refused", async (t) => {
  const issuer = await mockApi(() => ({ json: { access_token: `hush-token-${issuer.requests.length}`, expires_in: 3600 } }));
  let valid = 1;
  const api = await mockApi(({ headers: { authorization } }) => ({
    status: authorization === `Bearer hush-token-${valid}` ? 200 : 401,
    json: authorization,
  }));
  const server = await overStdio(t, ["--spec", withOAuth(`${issuer.url}/token`), "--base-url", api.url], client);
  for (; valid <= 2; valid++) {
    const results = await Promise.all([1, 2, 3, 4].map(() => server.call("me_get")));
    assert.deepEqual(results.map(({ text }) => text), Array(4).fill('"Bearer [redacted]"'));
    assert.equal(issuer.requests.length, valid);
  }
  assert.equal(String(issuer.requests[0].body), "grant_type=client_credentials&scope=read");
  assert.equal(issuer.requests[0].headers.authorization, `Basic ${btoa("shop:client-hush")}`);
  assert(server.output().includes(`${api.url}, ${issuer.url}`));
});

test("a document from a URL does not decide where credentials go", async () => {
  const [api, issuer] = [await mockApi(), await mockApi()];
  const oauth = JSON.parse(fs.readFileSync(withOAuth(`${issuer.url}/token`), "utf8"));
  const host = await mockApi(() => ({ json: { ...oauth, servers: [{ url: api.url }] } }));
  const start = (variables, ...more) => twinspec(["serve", "--spec", `${host.url}/openapi.json`, ...more], { env: variables });

  const refusals = [
    [await start({ TWINSPEC_AUTH_APP: "token" }), /--base-url/],
    [await start(env, "--header", "X-Key=env:EXTRA"), /--base-url/],
    [await start(client, "--base-url", api.url), /TWINSPEC_AUTH_APP_TOKEN_URL/],
  ];
  for (const [{ code, stderr }, hint] of refusals) assert(code === 2 && hint.test(stderr), stderr);
  assert.equal((await start({ ...client, TWINSPEC_AUTH_APP_TOKEN_URL: issuer.url }, "--base-url", api.url)).code, 0);
  assert.equal((await start({})).code, 0);
});

test("a missing credential is named at the start", async () => {
  const args = ["serve", "--spec", example, "--base-url", (await mockApi()).url, "--header", "X-Team=env:UNSET_TEAM"];
  const { code, stderr } = await twinspec(args);
  assert.equal(code, 0);
  assert.match(stderr, /UNSET_TEAM is not set[^]*missing for 3 of the operations[^]*TWINSPEC_AUTH_BEARER_AUTH/);
  assert.doesNotMatch((await twinspec(args, { env })).stderr, /TWINSPEC_AUTH/);
});
