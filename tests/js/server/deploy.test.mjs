// What docs/deploying.md shows, on a real Gitea and a real issuer.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { startGitea } from "../servers/gitea.mjs";
import { basic, plainClient } from "../servers/server.mjs";
import { binary, freePort, mockApi, root, selfSigned, start, tempDir, twinspec } from "../support.mjs";
import { oidcProvider, signedInClient } from "./issuers.mjs";
import { spec } from "./shop.mjs";
import { execute, overHttp, readAudit } from "./start.mjs";

test("on Gitea, people act as themselves", async (t) => {
  const gitea = await startGitea(t);
  const password = "difference-engine";
  for (const username of ["grace", "edsger"]) {
    await gitea.plain.post("/admin/users", { username, password, email: `${username}@example.com`, must_change_password: false });
  }
  await gitea.plain.post("/admin/users/grace/repos", { name: "cobol", private: true });
  const document = await (await fetch(gitea.spec)).text();

  await t.test("with the example's settings and Sudo", async () => {
    const issuer = await oidcProvider({ 1: { preferred_username: "grace", groups: ["engineering"] }, 2: { preferred_username: "edsger" } });
    const address = `127.0.0.1:${await freePort()}`;
    const example = fs.readFileSync(path.join(root, "examples/deploy/twinspec.toml"), "utf8");
    assert(fs.readFileSync(path.join(root, "docs/deploying.md"), "utf8").includes(example.split("\n\n").slice(1).join("\n\n")));
    const settings = example
      .replace("https://git.example.com/api/v1", gitea.baseUrl)
      .replace("0.0.0.0:8080", address)
      .replace("https://mcp.example.com", `http://${address}`)
      .replace("https://login.example.com", issuer.url);
    const folder = tempDir({ "twinspec.toml": settings, "gitea.json": document, "log/audit.jsonl": "" });
    const server = start(t, binary, ["serve", "--config", path.join(folder, "twinspec.toml"), "--scope", "mcp"], { GIT_TOKEN: gitea.token });
    await server.said(/listening on/);
    assert.doesNotMatch(server.output(), /matches no operation/);
    const [grace, edsger] = [await signedInClient(t, `http://${address}/code-mode`, "1"), await signedInClient(t, `http://${address}/code-mode`, "2")];
    const call = async (client, name, args) => JSON.parse((await client.callTool({ name, arguments: args })).content[0].text);
    const run = (client, code) => call(client, "execute", { code, input: { owner: "grace", repo: "cobol" } });

    const open = `return (await api.git.issue.create({ ...input, body: { title: "A moth" } })).user.login`;
    assert.equal((await run(grace, open)).result, "grace");
    assert.equal((await run(edsger, open)).error.kind, "denied");
    assert.equal((await run(edsger, "await api.git.repository.get(input)")).error.status, 404);

    const { approval } = await run(grace, "await api.git.repository.delete(input)");
    assert.equal((await gitea.plain.fetch("/repos/grace/cobol")).status, 200);
    await call(grace, "confirm", approval);
    assert.equal((await gitea.plain.fetch("/repos/grace/cobol")).status, 404);
    const writes = readAudit(path.join(folder, "log/audit.jsonl")).filter((line) => line.event === "sending");
    assert.deepEqual(writes.map((line) => [line.caller, line.call]), [["1", "git.issue.create"], ["1", "git.repository.delete"]]);
  });

  await t.test("with personal tokens", async () => {
    const flags = ["--spec", gitea.spec, "--base-url", gitea.baseUrl, "--header", "Authorization=token request:X-Gitea-Token"];
    const server = await overHttp(t, flags, { TWINSPEC_SERVER_TOKEN: "the-shared-token" });
    const whoAmI = (headers) => execute(server, "return (await api.user.getCurrent()).login", { headers: { authorization: "Bearer the-shared-token", ...headers } });
    for (const name of ["grace", "edsger"]) {
      const own = plainClient(gitea.baseUrl, { authorization: basic(name, password) });
      const { sha1 } = await own.post(`/users/${name}/tokens`, { name: "agent", scopes: ["read:user"] });
      assert.equal((await whoAmI({ "x-gitea-token": sha1 })).result, name);
    }
    assert.equal((await whoAmI({})).error.kind, "denied");
  });
});

test("a private certificate is trusted through SSL_CERT_FILE, which the error names", async () => {
  const { tls, file } = await selfSigned();
  const api = await mockApi(undefined, tls);
  const run = (env) => twinspec(["run", "--spec", spec, "--base-url", api.url, "--retries", "0", "-"], { input: "await api.orders.list()", env });
  assert.match((await run({})).stderr, /certificate.*set SSL_CERT_FILE/);
  assert.equal((await run({ SSL_CERT_FILE: file })).code, 0);
});

test("requests go through the proxy that the environment names", async () => {
  const [proxy, api] = await Promise.all([mockApi(), mockApi()]);
  const run = (NO_PROXY) =>
    twinspec(["run", "--spec", spec, "--base-url", api.url, "-"], { input: "await api.orders.list()", env: { HTTP_PROXY: proxy.url, NO_PROXY, no_proxy: NO_PROXY } });
  await run("");
  await run("127.0.0.1");
  assert.deepEqual([proxy, api].map(({ requests }) => requests.map(({ url }) => url)), [[`${api.url}/orders`], ["/orders"]]);
});
