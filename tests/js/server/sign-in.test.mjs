// Who is calling: tokens, grants, and calls that act as their caller.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SignJWT, UnsecuredJWT } from "jose";
import { everythingOverHttp, moody } from "../servers/mcp/index.mjs";
import { mockApi, tempDir, twinspec, typeErrors, until } from "../support.mjs";
import { newKey, oidcProvider, signedInClient, simpleIssuer } from "./issuers.mjs";
import { shop } from "./shop.mjs";
import { configured, execute, officialClient, overHttp, post, textOf } from "./start.mjs";

const names = async (client) => (await client.listTools()).tools.map((tool) => tool.name);

/** A server with sign-in. `as(claims)` gives the headers of a caller, for every route. */
async function withSignIn(t, flags, env) {
  const issuer = await simpleIssuer();
  const server = await overHttp(t, [...flags, "--issuer", issuer.url], env);
  return { ...server, issuer, as: (claims) => issuer.as([`${server.url}/mcp`, `${server.url}/code-mode`], claims) };
}

test("the official client signs in at oidc-provider, and its token goes no further", async (t) => {
  const [api, issuer] = await Promise.all([shop(), oidcProvider({ ada: { preferred_username: "lovelace" } })]);
  const server = await overHttp(t, [...api.flags, "--issuer", issuer.url, "--scope", "mcp", "--header", "X-User=claim:preferred_username"]);
  const classic = await signedInClient(t, `${server.url}/mcp`, "ada");
  const code = await signedInClient(t, `${server.url}/code-mode`, "ada");
  await classic.callTool({ name: "orders_get", arguments: { id: 1 } });
  await code.callTool({ name: "execute", arguments: { code: "await api.orders.get({ id: 2 })" } });
  assert.deepEqual(api.requests.map(({ headers }) => [headers["x-user"], headers.authorization]), [["lovelace", undefined], ["lovelace", undefined]]);
  assert(!server.output().includes(classic.token));
  assert.match(server.output(), /ada: call orders_get: done/);

  const headers = { authorization: `Bearer ${classic.token}` };
  assert.equal((await post(`${server.url}/code-mode`, "search", { query: "" }, { headers })).status, 401);
  assert.equal((await fetch(`${server.url}/index.d.ts`, { headers })).status, 200);
});

test("each route's challenge leads to its metadata, under the public URL", async (t) => {
  const server = await withSignIn(t, [...(await shop()).flags, "--public-url", "https://example.com/tools/"]);
  for (const [route, resource] of [["/mcp", "/mcp"], ["/code-mode", "/code-mode"], ["/mcp.json", ""], ["/metrics", ""]]) {
    const refused = await fetch(server.url + route);
    assert.equal(refused.status, 401);
    const path = `/.well-known/oauth-protected-resource/tools${resource}`;
    assert.equal(refused.headers.get("www-authenticate"), `Bearer resource_metadata="https://example.com${path}"`);
    assert.deepEqual(await (await fetch(server.url + path)).json(), {
      resource: `https://example.com/tools${resource}`,
      authorization_servers: [server.issuer.url],
      bearer_methods_supported: ["header"],
    });
  }
  assert.equal((await fetch(`${server.url}/.well-known/oauth-authorization-server`)).status, 404);
  assert.equal((await fetch(`${server.url}/health`)).status, 200);
});

test("a token is checked for its signature, issuer, audience and times", async (t) => {
  const api = await shop();
  const { url, issuer } = await withSignIn(t, [...api.flags, "--audience", "api://twinspec"], { TWINSPEC_SERVER_TOKEN: "the-shared-token" });
  const [aud, now] = [`${url}/mcp`, Math.floor(Date.now() / 1000)];
  const call = (token) => post(aud, "orders_list", {}, { headers: { authorization: `Bearer ${token}` } });
  const good = { aud, iss: issuer.url, sub: "ada", exp: now + 600 };
  const [head, , signature] = (await issuer.token(good)).split(".");
  const publicKey = new TextEncoder().encode(JSON.stringify(issuer.keys[0].jwk));
  const refused = {
    "has expired": [issuer.token({ aud, exp: now - 1 }), issuer.token({ aud, exp: now - 600 })],
    "not valid yet": [issuer.token({ aud, nbf: now + 600 })],
    "another issuer": [issuer.token({ aud, iss: "https://example.com" })],
    audience: [issuer.token({}), issuer.token({ aud: url }), issuer.token({ aud: [`${url}/code-mode`] })],
    lacks: [issuer.token({ aud, exp: undefined }), issuer.token({ aud, sub: undefined })],
    nobody: [issuer.token({ aud, sub: "" })],
    signature: [
      issuer.token(good, { ...(await newKey()), kid: issuer.keys[0].kid }),
      [head, Buffer.from(JSON.stringify({ ...good, sub: "root" })).toString("base64url"), signature].join("."),
    ],
    "key of the issuer": [new SignJWT(good).setProtectedHeader({ alg: "HS256", kid: issuer.keys[0].kid }).sign(publicKey)],
    "not a signed JWT": [new UnsecuredJWT(good).encode(), "opaque"],
  };
  for (const [reason, tokens] of Object.entries(refused)) {
    for (const token of tokens) {
      const { status, headers } = await call(await token);
      assert.equal(status, 401, reason);
      assert.match(headers.get("www-authenticate"), new RegExp(`error="invalid_token", error_description=".*${reason}`));
    }
  }
  assert.deepEqual(api.sent(), []);
  for (const token of [issuer.token({ aud: ["other", aud] }), issuer.token({ aud: "api://twinspec" }), "the-shared-token"]) {
    assert.equal((await call(await token)).status, 200);
  }

  // A token that has been accepted still expires.
  const exp = Math.floor(Date.now() / 1000) + 3;
  const brief = await issuer.token({ aud, exp });
  assert.equal((await call(brief)).status, 200);
  await sleep(exp * 1000 - Date.now() + 50);
  assert.equal((await call(brief)).status, 401);
});

test("keys rotate, and unknown ones do not flood the issuer", async (t) => {
  const { url, issuer } = await withSignIn(t, (await shop()).flags);
  const status = async (key) => (await fetch(`${url}/mcp.json`, { headers: await issuer.as(url, {}, key) })).status;
  const [old] = issuer.keys;
  assert.equal(await status(old), 200);
  issuer.keys.splice(0, 1, await newKey("RS256"), await newKey("PS256"), await newKey("EdDSA"), await newKey("ES384"));
  for (const key of issuer.keys) assert.equal(await status(key), 200, key.alg);
  assert.equal(await status(old), 401);

  for (let count = 0; count < 50; count++) assert.equal(await status(await newKey()), 401);
  assert(issuer.requests.filter((request) => request.url === "/keys").length < 20);
  issuer.close();
  assert.equal(await status(issuer.keys[0]), 200);
});

test("an issuer that is down lets nobody in, and is tried again", async (t) => {
  const signer = await simpleIssuer();
  let isUp = false;
  const issuer = await mockApi(() => (isUp ? { json: { issuer: issuer.url, jwks_uri: `${signer.url}/keys` } } : { status: 500 }));
  const server = await overHttp(t, [...(await shop()).flags, "--issuer", `${issuer.url}/`]);
  const headers = await signer.as(server.url, { iss: issuer.url });
  assert.equal((await fetch(`${server.url}/mcp.json`, { headers })).status, 503);
  await server.said(/cannot get the keys of the issuer .*500/);
  isUp = true;
  await until(async () => (await fetch(`${server.url}/mcp.json`, { headers })).status === 200);
});

test("settings that would let the wrong caller in stop the server", async () => {
  const { flags, source } = await shop();
  const issuer = ["--http", "0", "--issuer", (await simpleIssuer()).url];
  const passesOn = ["--header", "Authorization=request:authorization"];
  const grant = (keys) => [...configured({ shop: source }, { grants: [keys] }), ...issuer];
  for (const [args, message, env] of [
    [[...flags, ...issuer, ...passesOn], /would pass on the token/],
    [[...flags, "--http", "0", "--bind", "owner=request:Authorization"], /would pass on the token/, { TWINSPEC_SERVER_TOKEN: "the-token" }],
    [[...flags, "--http", "0", "--issuer", "http://login.invalid"], /must be an HTTPS URL/],
    [[...flags, "--http", "0", "--public-url", "https://example.com"], /must know its callers/],
    [[...flags, ...issuer.slice(2)], /only over HTTP/],
    [configured({ shop: source }, { http: "0", grants: [{ include: ["shop"] }] }), /--issuer/],
    [grant({ claim: "groups" }), /serve.grants.*value/],
    [grant({ claim: "groups", value: "a", include: [] }), /`include` .* must name something/],
    [grant({ exclude: ["shop.salareis"] }), /matches no operation/],
    [grant({ inclued: ["shop"] }), /did you mean `include`/],
  ]) {
    const { code, stderr } = await twinspec(["serve", ...args], { env, timeout: 30_000 });
    assert.equal(code, 2, stderr);
    assert.match(stderr, message);
  }
});

test("grants decide what a caller lists, searches, calls and reads", async (t) => {
  const [api, payroll] = await Promise.all([shop(), shop()]);
  const sources = { shop: { ...api.source, "allow-writes": ["orders.create"], exclude: ["salaries"] }, payroll: { ...payroll.source, include: ["salaries"] } };
  const grants = [
    { claim: "groups", value: "support", include: ["shop.orders"] },
    { claim: "realm.roles", value: ["clerk", "boss"], include: ["shop"], exclude: ["*.list"], "allow-writes": true },
    { claim: "scope", value: "pay", include: ["payroll", "typo"] },
  ];
  const server = await withSignIn(t, configured(sources, { grants }));
  await server.said(/`typo` in a grant's `include` matches no operation/);
  const [support, clerk, both, nobody] = await Promise.all(
    [{ groups: ["x", "support"] }, { realm: { roles: ["clerk"] } }, { groups: "support", scope: "a pay" }, { groups: "support team" }].map(server.as),
  );
  const tools = async (headers) => names(await officialClient(t, `${server.url}/mcp`, { headers }));
  assert.deepEqual(await tools(support), ["shop_orders_get", "shop_orders_list"]);
  assert.deepEqual(await tools(clerk), ["shop_orders_create", "shop_orders_get"]);
  assert.deepEqual(await tools(both), ["payroll_salaries_list", "shop_orders_get", "shop_orders_list"]);
  assert.deepEqual(await tools(nobody), []);

  // Whatever one caller has used must not show to the next.
  assert.equal((await execute(server, "const slip: Payslip = await api.payroll.salaries.list(); return 1", { headers: both })).result, 1);
  const HIDDEN = /payroll|salaries|payslip|grossPay/i;
  const seenBy = async (headers) => {
    const code = await officialClient(t, `${server.url}/code-mode`, { headers });
    const files = ["index.d.ts", "mcp.json", "code-mode", "metrics"].map(async (file) => (await fetch(`${server.url}/${file}`, { headers })).text());
    const searches = ["", "list wages and gross pay"].map((query) => textOf(post(`${server.url}/code-mode`, "search", { query }, { headers })));
    return [code.getInstructions(), await code.listTools(), await execute(server, "api.x.y()", { headers }), ...(await Promise.all([...files, ...searches]))];
  };
  for (const headers of [support, clerk, nobody]) assert.doesNotMatch(JSON.stringify(await seenBy(headers)), HIDDEN);
  for (const seen of (await seenBy(both)).slice(1)) assert.match(JSON.stringify(seen), /payroll|"operations\\":3/);
  const types = await (await fetch(`${server.url}/index.d.ts`, { headers: both })).text();
  assert.doesNotMatch(types, /POST \/orders/);
  assert.deepEqual(await typeErrors(`${tempDir({ "index.d.ts": types })}/index.d.ts`), []);

  for (const headers of [support, nobody]) {
    for (const code of ["await api.payroll.salaries.list()", "await (api as any).payroll.salaries.list()", "await api.shop.orders.create({})"]) {
      assert((await execute(server, code, { headers })).error, code);
    }
    for (const tool of ["payroll_salaries_list", "shop_orders_create"]) {
      assert((await (await post(`${server.url}/mcp`, tool, {}, { headers })).json()).error, tool);
    }
  }
  assert.equal((await execute(server, "await api.shop.orders.delete({ id: 1 })", { headers: clerk })).error.kind, "denied");
  await execute(server, "await api.shop.orders.create({})", { headers: clerk });
  assert.deepEqual([api.sent(), payroll.sent()], [["POST /orders"], ["GET /salaries"]]);
});

test("a source's name in a pattern means that source, and not another's group", async (t) => {
  const { source } = await shop();
  const sources = { orders: { ...source, include: ["users"] }, shop: source };
  const granted = await withSignIn(t, [...configured(sources, { grants: [{ include: ["orders"], "allow-writes": true }] }), "--allow-writes"]);
  assert.deepEqual(await names(await officialClient(t, `${granted.url}/mcp`, { headers: await granted.as() })), ["orders_users_create"]);
  const { stdout } = await twinspec(["operations", ...configured(sources), "--allow-writes=orders", "--json"]);
  assert.deepEqual(JSON.parse(stdout).operations.filter((it) => it.served && it.access === "write").map((it) => it.call), ["orders.users.create"]);
});

test("a call carries its caller's claims and headers, or is refused", async (t) => {
  const elsewhere = await mockApi();
  const api = await shop(({ url, headers }) => {
    if (url === "/orders/401") return { status: 401, json: { message: `bad ${headers.authorization}` } };
    return url === "/orders/302" ? { status: 302, headers: { location: `${elsewhere.url}/?t=${headers.authorization.slice(6)}` } } : undefined;
  });
  const personal = ["--header", "Authorization=token request:X-Pat", "--header", "X-User=claim:name", "--bind", "owner=claim:team.id"];
  const server = await withSignIn(t, [...api.flags, ...personal]);
  const token = "3f9c1b7e5a2d4c6f8e0a";
  const caller = async (claims, headers = { "x-pat": token }) => ({ headers: { ...(await server.as(claims)), ...headers } });
  const ada = await caller({ name: "Ada Lovelace-King", team: { id: 7 } });

  const { result } = await execute(server, "return await api.orders.list()", ada);
  assert.deepEqual([result.url, result.headers["x-user"], result.headers.authorization], ["/orders?owner=7", "Ada Lovelace-King", "token [redacted]"]);
  assert.equal(api.requests[0].headers.authorization, `token ${token}`);
  for (const id of [401, 302]) {
    const answer = JSON.stringify(await execute(server, `await api.orders.get({ id: ${id} }) // ${token}`.replace(" //", "\n//"), ada));
    assert(answer.includes("error") && !answer.includes(token), answer);
  }
  assert.deepEqual(elsewhere.requests, []);
  assert(!server.output().includes(token));

  api.requests.length = 0;
  for (const [lacking, message] of [
    [caller({ name: "Ada", team: { id: 7 } }, {}), /header `x-pat`, which is missing/],
    [caller({ team: { id: 7 } }), /claim `name`, which is missing/],
    [caller({ name: "", team: { id: 7 } }), /claim `name`, which is missing/],
    [caller({ name: "Ada" }), /claim `team.id`, which is missing/],
    [caller({ name: "Ada\r\nX-Admin: 1", team: { id: 7 } }), /cannot be sent in a header/],
  ]) {
    const { error } = await execute(server, "await api.orders.list()", await lacking);
    assert.equal(error.kind, "denied");
    assert.match(error.message, message);
  }
  assert.deepEqual(api.sent(), []);
});

test("callers never share a session with an MCP server", async (t) => {
  const keys = new Map();
  const remote = await everythingOverHttp(t, ({ headers }) => keys.set(headers["mcp-session-id"], headers["x-key"]));
  const server = await withSignIn(t, configured({ local: { command: moody }, remote: { url: remote.url, header: ["X-Key=request:X-Key"], read: ["echo"] } }));
  const use = async (sub) => {
    const code = `return [await api.local.pid(), await api.remote.echo({ message: "key-of-${sub}-123" })]`;
    return (await execute(server, code, { headers: { ...(await server.as({ sub })), "x-key": `key-of-${sub}-123` } })).result;
  };
  const [ada, bob, adaAgain] = [await use("ada"), await use("bob"), await use("ada")];
  assert.deepEqual(ada, adaAgain);
  assert.notEqual(ada[0], bob[0]);
  assert.equal(ada[1], "Echo: [redacted]");
  keys.delete(undefined);
  assert.deepEqual([...keys.values()], [undefined, "key-of-ada-123", "key-of-bob-123"]);
});

test("one caller cannot take every slot", async (t) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  const api = await shop(({ url }) => (url === "/orders/1" ? released : undefined));
  const server = await withSignIn(t, [...api.flags, "--max-concurrent", "16", "--max-scripts", "8", "--max-parallel", "4"]);
  const [greedy, other] = await Promise.all([server.as({ sub: "greedy" }), server.as({ sub: "other" })]);
  const statuses = [];
  const flood = Array.from({ length: 30 }, async () => {
    statuses.push((await post(`${server.url}/code-mode`, "execute", { code: "await api.orders.get({ id: 1 })" }, { headers: greedy })).status);
  });
  await until(() => api.requests.length === 3 && statuses.length === 18);
  assert.equal((await execute(server, "return (await api.orders.get({ id: 2 }) as any).url", { headers: other })).result, "/orders/2");
  release();
  await Promise.all(flood);
  assert.deepEqual(statuses, [...Array(18).fill(503), ...Array(12).fill(200)]);
});
