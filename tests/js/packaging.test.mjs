// The npm packages, the crate, and the GitHub Action, each tried as far as it can be without a registry or GitHub.
import assert from "node:assert/strict";
import { hash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { archiveName, crate, platforms } from "../../packaging/release.mjs";
import { binary, example, mockApi, readJson, root, run, start, succeed, tempDir } from "./support.mjs";

const { target } = platforms.find(({ os, cpu }) => os === process.platform && cpu === process.arch);
const version = crate("version");

/** A folder with this platform's release archive. Its program leads to the real binary, which is slow to compress. */
async function releaseFolder() {
  const contents = tempDir({ twinspec: `#!/bin/sh\nexec "${binary}" "$@"\n` });
  fs.chmodSync(path.join(contents, "twinspec"), 0o755);
  const folder = tempDir();
  await succeed("tar", ["-czf", path.join(folder, archiveName(target)), "twinspec"], { cwd: contents });
  return folder;
}

test("the npm package, installed from its tarballs", async (t) => {
  const folder = await releaseFolder();
  await succeed("node", ["packaging/npm/pack.mjs", folder]);
  const tarballs = fs.globSync(path.join(folder, "*.tgz"));
  const cwd = tempDir({ "package.json": {} });
  await succeed("npm", ["install", "--offline", "--no-audit", ...tarballs], { cwd });
  const launcher = path.join(cwd, "node_modules/.bin/twinspec");

  await t.test("generates through npx", async () => {
    await succeed("npx", ["--offline", "twinspec", "gen", "--spec", example, "--out", "dist"], { cwd });
    assert.equal(readJson(cwd, "dist/mcp.json").tools.length, 14);
  });

  await t.test("keeps the exit code", async () => {
    assert.equal((await run(launcher, ["frobnicate"])).code, 2);
  });

  await t.test("passes stdio and signals to a server", async () => {
    const args = ["serve", "--spec", example, "--base-url", (await mockApi()).url];
    const server = start(t, launcher, args);
    const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    server.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`);
    await server.said(/"id":1/);
    server.child.kill("SIGTERM");
    assert.equal(await server.exited, 0, "the launcher ended before the server did");
  });

  await t.test("says which package is missing", async () => {
    const name = `twinspec-${process.platform}-${process.arch}`;
    fs.rmSync(path.join(cwd, "node_modules", name), { recursive: true });
    const { code, stderr } = await run(launcher, ["--version"]);
    assert.equal(code, 2);
    assert.match(stderr, new RegExp(`${name}.* is not installed`));
  });
});

test("the crate holds all that it is built from, within the registry's limit", async () => {
  const packaged = (await succeed("cargo", ["package", "--list", "--allow-dirty", "--offline"])).split("\n");
  // The compiler lists the files that it read, a line each, beside the library that it made.
  const lists = fs
    .globSync(path.join(path.dirname(binary), "deps/twinspec-*.d"))
    .map((file) => fs.readFileSync(file, "utf8"));
  const read = lists.filter((list) => list.includes(".rlib:")).flatMap((list) => list.match(/^\S+(?=:$)/gm));
  const sources = [...read, "build.rs", ...fs.globSync("vendor/*/*", { cwd: root })]
    .map((file) => path.relative(root, path.resolve(root, file)))
    .filter((file) => !/^(\.\.|target)\//.test(file) && fs.existsSync(path.join(root, file)));
  assert(sources.includes("src/lib.rs"));
  assert.deepEqual(
    sources.filter((file) => !packaged.includes(file)),
    [],
  );

  const sizes = packaged.map((file) => fs.statSync(path.join(root, file), { throwIfNoEntry: false })?.size ?? 0);
  assert(sizes.reduce((sum, size) => sum + size) < 10e6);
});

describe("the action", () => {
  const PULL_REQUEST = { event: { pull_request: { number: 7 } }, ref: "refs/pull/7/merge" };
  const push = (branch) => ({ event: { repository: { default_branch: "main" } }, ref: `refs/heads/${branch}` });
  const original = fs.readFileSync(example, "utf8");
  const withoutEvents = original.replace(/\n {2}\/events:[^]*?\ncomponents:/, "\ncomponents:");

  /** A repository, and a GitHub that serves twinspec's release and keeps comments. */
  async function repository({ checksum, mayComment = true } = {}) {
    const archive = fs.readFileSync(path.join(await releaseFolder(), archiveName(target)));
    const download = `/tools/twinspec/releases/download/v${version}/twinspec-${target}`;
    const comments = [{ id: 1, body: "Looks good" }];
    const github = await mockApi(({ method, url, headers, body }) => {
      if (url === `${download}.tar.gz`) return { body: archive };
      if (url === `${download}.sha256`)
        return { body: `${checksum ?? hash("sha256", archive)}  ${archiveName(target)}\n` };
      if (headers.authorization !== "Bearer secret" || !mayComment) return { status: 403 };
      const route = `${method} ${url.replace("/repos/town/library/issues", "")}`;
      if (route.startsWith("GET /7/comments?")) return { json: comments };
      if (route === "POST /7/comments") return { json: comments.push({ id: 2, ...JSON.parse(body) }) };
      if (route === "PATCH /comments/2") return { json: Object.assign(comments[1], JSON.parse(body)) };
      return { status: 404 };
    });
    const cwd = tempDir();

    async function act({ event, ref }, document, inputs = {}) {
      fs.writeFileSync(path.join(cwd, "openapi.yaml"), document);
      const runner = tempDir({ event, output: "", summary: "", path: "" });
      const given = Object.entries({ spec: "openapi.yaml", out: "dist", to: "site", token: "secret", ...inputs });
      const env = {
        ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
        GITHUB_ACTION_REPOSITORY: "tools/twinspec",
        GITHUB_API_URL: github.url,
        GITHUB_EVENT_PATH: path.join(runner, "event"),
        GITHUB_OUTPUT: path.join(runner, "output"),
        GITHUB_PATH: path.join(runner, "path"),
        GITHUB_REF: ref,
        GITHUB_REPOSITORY: "town/library",
        GITHUB_SERVER_URL: github.url,
        GITHUB_STEP_SUMMARY: path.join(runner, "summary"),
        // Enough for tar, and without any twinspec that is installed here.
        PATH: "/usr/bin:/bin",
        RUNNER_TEMP: runner,
      };
      const { code, stdout, stderr } = await run(process.execPath, [path.join(root, "packaging/action/main.mjs")], {
        cwd,
        env,
      });
      const read = (name) => fs.readFileSync(path.join(runner, name), "utf8");
      return { code, log: stdout + stderr, output: read("output"), summary: read("summary") };
    }
    const tools = (folder) => readJson(cwd, folder, "mcp.json").tools.length;
    return { act, comments, tools, has: (name) => fs.existsSync(path.join(cwd, name)) };
  }

  const expect = ({ code, log }, expected) => assert.equal(code, expected, log);

  test("publishes from the default branch, and stops a break until it is allowed", async () => {
    const { act, comments, tools, has } = await repository();
    expect(await act(push("draft"), original, { first: true }), 0);
    assert(has("dist") && !has("site"));
    expect(await act(push("main"), original, { first: true }), 0);

    const harmless = await act(PULL_REQUEST, original);
    expect(harmless, 0);
    assert.equal(harmless.output, "breaking=false\n");

    const breaking = await act(PULL_REQUEST, withoutEvents);
    expect(breaking, 1);
    assert.equal(breaking.output, "breaking=true\n");
    assert.match(breaking.summary, /events\.stream/);
    assert.deepEqual(
      comments.map(({ body }) => /Looks good|events\.stream/.exec(body)?.[0]),
      ["Looks good", "events.stream"],
    );

    expect(await act(PULL_REQUEST, withoutEvents, { "allow-breaking": true }), 0);
    expect(await act(push("main"), withoutEvents), 1);
    assert.equal(tools("site"), 14);
    expect(await act(push("main"), withoutEvents, { "allow-breaking": true }), 0);
    assert.deepEqual(["site", "site/1", "site/2"].map(tools), [13, 14, 13]);
  });

  test("passes a pull request that it may not comment on", async () => {
    const { act } = await repository({ mayComment: false });
    expect(await act(push("main"), original, { first: true }), 0);
    const fork = await act(PULL_REQUEST, original);
    expect(fork, 0);
    assert.match(fork.log, /::warning::.*403/);
  });

  test("hands further arguments to gen", async () => {
    const { act, tools } = await repository();
    expect(await act(push("main"), original, { to: "", args: '--no-verify\n--include "members"' }), 0);
    assert.equal(tools("dist"), 2);
  });

  test("refuses an archive that does not match its checksum", async () => {
    const { act, has } = await repository({ checksum: "0".repeat(64) });
    assert.match((await act(push("main"), original)).log, /::error::.*does not match its checksum/);
    assert(!has("dist"));
  });

  test("has every input that the example's workflow gives it", async () => {
    const workflow = fs.readFileSync(path.join(root, "examples/library/.github/workflows/sdk.yml"), "utf8");
    assert(workflow.includes(`OWNER/twinspec@v${version}`));
    const cwd = tempDir({
      ".git/HEAD": "",
      ".github/workflows/sdk.yml": workflow.replace(/OWNER\S+/, "./"),
      "action.yml": fs.readFileSync(path.join(root, "action.yml")),
      "packaging/action/main.mjs": "",
    });
    await succeed("actionlint", [], { cwd });
  });
});
