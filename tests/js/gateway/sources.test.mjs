// Several APIs and real MCP servers behind one server.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { configured, overHttp, overStdio, post, textOf } from "../server/start.mjs";
import { REPO, seedGitea, startGitea } from "../servers/gitea.mjs";
import { everything, everythingOverHttp, filesystem, git, memory, moody } from "../servers/mcp/index.mjs";
import { binary, example, freePort, generate, listen, mockApi, start, succeed, tempDir, twinspec, until } from "../support.mjs";

async function codeMode(t, sources, env) {
  const server = await overStdio(t, configured(sources), env);
  const answer = (code) => server.call("execute", { code });
  const execute = async (code) => JSON.parse((await answer(code)).text);
  const result = async (code) => (await execute(code).then((it) => (it.error ? assert.fail(JSON.stringify(it)) : it))).result;
  return { ...server, answer, execute, result };
}

function isRunning(pid) {
  try {
    // A process that nobody has reaped has ended all the same.
    return process.kill(pid, 0) && !(fs.existsSync(`/proc/${pid}`) && /\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8")));
  } catch {
    return false;
  }
}

test("one script joins Gitea, git and the filesystem", async (t) => {
  const gitea = await startGitea(t);
  await seedGitea(gitea, { issues: 4 });
  const folder = fs.realpathSync(tempDir({ "notes.txt": "Fix the engine" }));
  for (const command of ["init", "add .", "-c user.name=Ada -c user.email=a@example.com commit -m First-notes"]) {
    await succeed("git", command.split(" "), { cwd: folder });
  }
  const sources = {
    forge: { spec: gitea.spec, "base-url": gitea.baseUrl, header: ["Authorization=token env:FORGE"], "allow-writes": ["issue"] },
    git: { command: git(folder), read: ["git_log"] },
    files: { command: filesystem(folder), "allow-writes": ["write_file"] },
  };
  const server = await codeMode(t, sources, { FORGE: gitea.token });
  const issue = await server.result(`const folder = ${JSON.stringify(folder)};
    const { content } = await api.files.readTextFile({ path: folder + "/notes.txt" });
    const log = await api.git.gitLog({ repo_path: folder });
    const repo = ${JSON.stringify(REPO)};
    const made = await api.forge.issue.create({ ...repo, body: { title: content, body: JSON.stringify(log) } });
    const all = await api.forge.issue.list({ ...repo, state: "all" }).all();
    await api.files.writeFile({ path: folder + "/count.txt", content: String(all.length) });
    return made.number`);
  const truth = await gitea.plain.get(`/repos/${REPO.owner}/${REPO.repo}/issues/${issue}`);
  assert(truth.title === "Fix the engine" && truth.body.includes("First-notes"), truth.body);
  assert.equal(fs.readFileSync(path.join(folder, "count.txt"), "utf8"), "5");

  for (const [code, kind, words] of [
    ["await api.files.readTextFile({ file: 'a' })", "type", /api.files.readTextFile\(args: \{ path: string/],
    ["await api.forge.isue.list()", "type", /`api.forge` has no group `isue`.*issue/],
    ["await api.files.moveFile({ source: 'a', destination: 'b' })", "denied", /--allow-writes=files.moveFile/],
    ["await api.files.readTextFile({ path: '/no/such/file' })", "api", /files.readTextFile failed.*Access denied/],
  ]) {
    const { error } = await server.execute(code);
    assert(error.kind === kind && words.test(error.message), JSON.stringify(error));
  }
  const found = async (query) => (await server.call("search", { query })).text;
  assert.match(await found("commit log of the git repository"), /api.git.gitLog\(/);
  assert.match(await found("read a text file"), /api.files.readTextFile\(/);
  assert.match(await found("forge.issue.create"), /api.forge.issue.create\(/);
});

test("a client's own file is the whole set-up, and each child gets only its own variables", async (t) => {
  const remote = await everythingOverHttp(t, ({ headers }) => headers.authorization === "Bearer r3mote-t0ken");
  const entry = ([command, ...args], more) => ({ command, args, ...more });
  const servers = {
    "my-files": entry(filesystem("${workspaceFolder}")),
    memory: entry(memory, { env: { MEMORY_FILE_PATH: "${workspaceFolder}${/}memory.json" } }),
    all: entry(everything, { env: { API_KEY: "${env:OWN}", COLOUR: "${UNSET:-teal}" }, envFile: ".env" }),
    remote: { type: "http", url: remote.url, headers: { Authorization: "Bearer ${input:remote-token}" } },
    off: entry(memory, { disabled: true }),
    needy: entry(memory, { env: { KEY: "${env:NOT_SET}" } }),
    twinspec: entry(["npx", "twinspec", "serve", "--mcp-config", ".cursor/mcp.json"]),
  };
  const text = `\ufeff// Mine\r\n${JSON.stringify({ mcpServers: servers }, null, 2).replace(/\n\}$/, ",\n}")}`;
  const project = fs.realpathSync(tempDir({ ".cursor/mcp.json": text, ".env": "SHAPE=round\n", "a.txt": "hello" }));
  const env = { OWN: "0wn-s3cret-key", OTHER: "0ther-s3cret", TWINSPEC_INPUT_REMOTE_TOKEN: "r3mote-t0ken" };
  const flags = ["--mcp-config", path.join(project, ".cursor/mcp.json")];
  const server = await overStdio(t, [...flags, "--allow-writes=memory"], env);
  assert.deepEqual((await server.tools()).map(({ name }) => name), ["search", "execute"]);

  const code = `await api.memory.createEntities({ entities: [{ name: "Ada", entityType: "person", observations: [] }] });
    const [file, graph] = [await api.my_files.readTextFile({ path: "a.txt" }), await api.memory.readGraph()];
    const [variables, sum] = [await api.all.getEnv(), await api.remote.getSum({ a: 1, b: 2 })];
    return { names: Object.keys(api), file, graph, variables, key: [...variables.API_KEY].join(" "), sum }`;
  const { result, error } = JSON.parse((await server.call("execute", { code })).text);
  assert.equal(error, undefined);
  assert.deepEqual(result.names, ["all", "memory", "my_files", "remote"]);
  assert.deepEqual([result.file.content, result.graph.entities[0].name], ["hello", "Ada"]);
  assert.match(result.sum, /is 3/);
  assert.partialDeepStrictEqual(result.variables, { COLOUR: "teal", SHAPE: "round", API_KEY: "[redacted]", PATH: process.env.PATH });
  assert.doesNotMatch(server.output(), /s3cret|s 3 c|r3mote|TWINSPEC_INPUT/);
  await server.said(/my_files: \d+ of \d+ operations; \d+ writes are hidden \(--allow-writes\)/);
  assert.match((await server.call("execute", { code: "await api.needy.readGraph()" })).text, /`needy` is not available: NOT_SET is not set/);

  const bill = JSON.parse((await twinspec(["tokens", "--json", ...flags], { env })).stdout);
  assert(bill.tools > 40 && bill.codeMode.measured && bill.codeMode.standingTokens < bill.classic.tokens / 5, JSON.stringify(bill));
});

test("credentials are masked wherever a server's settings hold them, and names and ids are not", async (t) => {
  const env = {
    API_KEY: "hush-1-key",
    AIRTABLE_PAT: "pat.hush-2.x",
    HEADERS: '{"Authorization": "Bearer hush-3-token"}',
    CONNECTION: "Server=db;Password=hush-4-word;",
    DATABASE: "postgres://ada:hush-5-word@db/app",
    HOOK: "https://hooks.example/services/Zhush6Qx8Lm2Vd8Rr4",
    PROJECT: "acme-analytics-prod-2024",
    TEAM_ID: "3f2b8c1e-7a4d-4e9b-b1c2-5d6e7f8a9b0c",
  };
  const args = [moody[1], "--header", "Authorization: Bearer hush-7-token", "-e", "DB_PASSWORD=hush-8-word", "--api-key", "hush-9-key"];
  const file = path.join(tempDir({ "mcp.json": { mcpServers: { "my-moody": { command: moody[0], args, env } } } }), "mcp.json");
  const server = await overStdio(t, ["--mcp-config", file, "--mode", "classic", "--allow-secrets=my-moody", "--exclude=absent"]);
  const { text } = await server.call("my_moody_settings");
  assert(text.includes(env.PROJECT) && text.includes(env.TEAM_ID), text);
  assert.equal((await server.tools()).find(({ name }) => name === "my_moody_cut").description, "Uses [redacted] \ufffd");
  assert.equal((await server.call("my_moody_cut")).text, "a\ufffd \u{1f40b}");
  await server.said(/--exclude `absent` matches no operation of any source/);
  assert.doesNotMatch(server.output(), /hush|`my-moody` matches no/);
});

test("an entry that starts this server by way of twinspec.toml fails, and does not recur", async (t) => {
  const again = { command: binary, args: ["serve", "--config", "twinspec.toml"] };
  const folder = tempDir({ "mcp.json": { mcpServers: { again } }, "twinspec.toml": '[serve]\nmcp-config = "mcp.json"\n' });
  const server = await overStdio(t, ["--config", path.join(folder, "twinspec.toml")]);
  await server.said(/`again` is not available.*starts the server that serves that file/);
});

test("a server does not take its own URL for a source", async (t) => {
  const port = await freePort();
  const mcpServers = { me: { url: `http://localhost:${port}/mcp` }, moody: { command: moody[0], args: moody.slice(1) } };
  const file = path.join(tempDir({ "mcp.json": { mcpServers } }), "mcp.json");
  const [, url] = await start(t, binary, ["serve", "--mcp-config", file, "--http", String(port)]).said(/listening on (\S+) /);
  assert.equal(await textOf(post(`${url}/code-mode`, "search", { query: "" })).then((text) => /\bme\b/.test(text)), false);
  assert.match(await textOf(post(`${url}/mcp`, "moody_pid", {})), /^\d+$/);
});

test("every source is a classic tool too, twinspec itself and a release among them", async (t) => {
  const [first, second] = [await mockApi(({ headers }) => ({ json: { seen: headers.authorization } })), await mockApi()];
  const inner = await overHttp(t, ["--spec", example, "--base-url", second.url]);
  const sources = {
    shop: { from: await generate(), "base-url": first.url },
    other_shop: { spec: example, "base-url": second.url, include: ["books"] },
    inner: { url: `${inner.url}/mcp` },
    all: { command: everything },
  };
  const server = await overStdio(t, configured(sources, { mode: "classic" }), { TWINSPEC_AUTH_SHOP_BEARER_AUTH: "sh0p-t0ken" });
  await until(async () => (await server.tools()).some(({ name }) => name === "all_echo"));
  const names = (await server.tools()).map(({ name }) => name);
  assert(names.every((name) => /^[a-z][a-z0-9_]*$/.test(name)) && !names.includes("other_shop_loans_list"), String(names));

  assert.equal((await server.call("shop_members_get", { member_id: 1 })).text, '{"seen":"Bearer [redacted]"}');
  await server.call("other_shop_books_get", { book_id: 2 });
  await server.call("inner_books_get", { book_id: 3 });
  assert.deepEqual(second.requests.map(({ url, headers }) => [url, headers.authorization]), [["/books/2", undefined], ["/books/3", undefined]]);
  assert.equal((await server.call("all_echo", { message: "hi" })).text, "Echo: hi");
  assert.match((await server.call("all_get_sum", { a: 1 })).text, /`b` is required/);
  assert((await server.call("all_get_tiny_image")).content.some(({ type }) => type === "image"));
});

test("an image that a script returns reaches the client as content", async (t) => {
  const png = Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), Buffer.alloc(90_000)]);
  const api = await mockApi(() => ({ body: png }));
  const server = await codeMode(t, { all: { command: everything }, shop: { spec: example, "base-url": api.url } });
  const { content, text } = await server.answer(`return { id: 9007199254740993n, tiny: await api.all.getTinyImage(),
    cover: await api.shop.books.downloadCover({ book_id: 1 }) }`);
  assert.deepEqual(content.map(({ type, mimeType }) => mimeType ?? type), ["text", "image/png", "image/png"]);
  assert.equal(content[2].data, png.toString("base64"));
  assert.match(text, /^\{"result":\{"id":9007199254740993,.*\[attachment 1\].*"cover":"\[attachment 2\]"/);
});

test("a source that is down or hangs costs only its own calls, and is taken up when it comes", async (t) => {
  let isUp = false;
  const late = await listen((_, response) => (isUp ? response.end(fs.readFileSync(example)) : response.writeHead(503).end()));
  const api = await mockApi();
  const server = await codeMode(t, {
    ok: { command: moody },
    hangs: { command: ["sleep", "600"] },
    o: { command: ["sleep", "600"] },
    absent: { command: ["no-such-program"] },
    crashes: { command: ["sh", "-c", "echo bad key $KEY >&2; exit 7"], env: ["KEY=env:HUSH"] },
    closed: { url: `http://127.0.0.1:${await freePort()}/mcp` },
    late: { spec: `${late.url}/openapi.yaml`, "base-url": api.url },
  }, { HUSH: "hush-hush-1" });
  assert.equal(typeof (await server.result("await api.ok.pid() // hangs")), "number");
  for (const [name, reason] of [
    ["absent", /cannot start `no-such-program`/],
    ["crashes", /ended \(exit status: 7\): bad key \[redacted\]/],
    ["closed", /refused/i],
    ["late", /503/],
  ]) {
    const { message } = (await server.execute(`await api.${name}.anything()`)).error;
    assert(message.includes(`The source \`${name}\` is not available`) && reason.test(message), message);
  }
  assert.match((await server.call("search", { query: "" })).text, /ok \d[^]*`hangs` is not available: it is still starting/);
  isUp = true;
  await until(async () => !(await server.execute("await api.late.books.get({ book_id: 1 })")).error);
  assert.doesNotMatch(server.output(), /hush-hush/);
});

test("a child that dies is started again, a changed list is taken up, and cancelling reaches it", async (t) => {
  const { url } = await overHttp(t, configured({ moody: { command: moody } }));
  const call = async (name, args = {}, route = "mcp") => (await (await post(`${url}/${route}`, name, args)).json()).result?.content[0].text;
  const pid = await call("moody_pid");
  assert.match(await call("moody_die"), /moody.die failed.*source `moody`/);
  assert.match(await call("moody_pid"), new RegExp(`^(?!${pid}$)\\d+$`));

  assert.match(await call("execute", { code: "await api.moody.grown()" }, "code-mode"), /has no method `grown`/);
  await call("moody_grow");
  await until(async () => (await call("moody_grown")) === '"new"');
  assert.equal(await call("execute", { code: "await api.moody.grown()" }, "code-mode"), '{"result":"new","logs":[]}');

  for (const [count, route, name, args] of [[1, "mcp", "moody_stall", {}], [2, "code-mode", "execute", { code: "await api.moody.stall()" }]]) {
    const caller = new AbortController();
    post(`${url}/${route}`, name, args, { signal: caller.signal }).catch(() => {});
    await until(async () => JSON.parse(await call("moody_stalls")).begun === count);
    caller.abort();
    await until(async () => JSON.parse(await call("moody_stalls")).cancelled === count);
  }
});

test("a client on stdio is told when the classic tools change", async (t) => {
  const server = await overStdio(t, configured({ moody: { command: moody } }, { mode: "classic" }));
  await server.call("moody_grow");
  await until(async () => (await server.tools()).some(({ name }) => name === "moody_grown"));
  await server.said(/notifications\/tools\/list_changed/);
});

test("a session that an HTTP server has forgotten is opened again", async (t) => {
  const remote = await everythingOverHttp(t);
  const server = await codeMode(t, { remote: { url: remote.url } });
  for (const message of ["one", "two"]) {
    assert.equal(await server.result(`await api.remote.echo({ message: "${message}" })`), `Echo: ${message}`);
    remote.forget();
  }
});

test("children end with the server, however it ends", async (t) => {
  for (const end of [(child) => child.stdin.end(), (child) => child.kill("SIGTERM"), (child) => child.kill("SIGKILL")]) {
    const server = await codeMode(t, { moody: { command: moody } });
    const [pid, grandchild] = await server.result("[await api.moody.pid(), await api.moody.linger()]");
    t.after(() => isRunning(grandchild) && process.kill(grandchild));
    end(server.child);
    await until(() => !isRunning(pid));
    // Nothing of the server runs after SIGKILL, so then only the child itself is told.
    if ((await server.exited) === 0) await until(() => !isRunning(grandchild));
  }
});

test("a mistake in the file names its table and key", async () => {
  for (const [sources, serve, words] of [
    [{ a: { comand: ["x"] } }, {}, /`comand` under \[sources.a\] is not a setting[^]*did you mean `command`/],
    [{ a: { command: ["x"], url: "http://127.0.0.1/" } }, {}, /under \[sources.a\].*cannot be used with/],
    [{ a: { header: ["A=b"] } }, {}, /\[sources.a\] needs one of/],
    [{ "a-b": { command: ["x"] } }, {}, /`a-b` cannot name a source/],
    [{ a: { spec: "absent.yaml" } }, {}, /the source `a`.*absent.yaml/],
    [{ a: { spec: example, "allow-writes": ["bokos"] } }, {}, /the source `a`.*`bokos` matches no operation/],
    [{ a: { spec: example } }, { "max-calls": "many" }, /under \[serve\].*max-calls/],
  ]) {
    const { code, stderr } = await twinspec(["serve", ...configured(sources, serve)]);
    assert(code === 2 && words.test(stderr), stderr);
  }
  const cwd = path.dirname(configured({ a: { command: ["touch", "started"] } })[1]);
  const { stderr } = await twinspec(["serve"], { cwd });
  assert(/--config/.test(stderr) && !fs.existsSync(path.join(cwd, "started")), stderr);
});

test("saved lists are enough for search, operations and tokens, and 70 of them cost under 700 tokens", async () => {
  const manifest = (at) => ({ tools: [{ name: `get-weather-${at}`, description: `Forecast for planet${"xyz"[at % 3]}${at}`, inputSchema: {} }, { name: "send" }] });
  const folder = tempDir(Object.fromEntries(Array.from({ length: 70 }, (_, at) => [`${at}.json`, manifest(at)])));
  const flags = configured(Object.fromEntries(Array.from({ length: 70 }, (_, at) => [`weather_service_${at}`, { manifest: path.join(folder, `${at}.json`) }])));
  const json = async (...args) => JSON.parse((await twinspec([...args, "--json", ...flags])).stdout);
  assert((await json("tokens")).codeMode.standingTokens < 700);
  assert.partialDeepStrictEqual((await json("search", "forecast planetz41")).hits[0], {
    call: "weather_service_41.getWeather41",
    source: "weather_service_41",
    tool: "get-weather-41",
  });
  const { operations } = await json("operations", "--allow-writes=weather_service_1");
  assert.deepEqual([operations.length, operations.filter(({ served }) => served).length], [140, 71]);
});
