// What the tests in this folder share. `scripts/setup` installs everything that they use.
// @ts-nocheck: the benchmark imports this file, but tests have no types.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import https from "node:https";
import os from "node:os";
import path from "node:path";
import { buffer, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

export const root = path.resolve(import.meta.dirname, "../..");
export const example = path.join(root, "examples/library/openapi.yaml");
export const binary = path.resolve(process.env.TWINSPEC ?? path.join(root, "target/debug/twinspec"));

// Programs are run by name: those from npm, those that `scripts/setup` cached, and the system's.
export const cache = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), ".cache"), "twinspec");
const folders = [path.join(root, "node_modules/.bin"), path.join(cache, "bin"), process.env.PATH, "/usr/sbin"];
Object.assign(process.env, {
  PATH: folders.join(path.delimiter),
  DENO_NO_UPDATE_CHECK: "1",
  DO_NOT_TRACK: "1",
  NO_COLOR: "1",
  npm_config_update_notifier: "false",
});

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "twinspec-test-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

// `--test-timeout` covers neither a file's top-level code nor a handle that keeps its process alive.
if (process.env.NODE_TEST_CONTEXT) {
  setTimeout(() => {
    console.error(`${process.argv[1]} did not end within ten minutes`);
    process.exit(1);
  }, 600_000).unref();
}

/** Polls `condition` until it gives a truthy value, and gives that. `what()` says what was awaited if time runs out. */
export async function until(condition, { what = () => condition, timeout = 60_000 } = {}) {
  const expired = Symbol("expired");
  const deadline = AbortSignal.timeout(timeout);
  const expiry = once(deadline, "abort").then(() => expired);
  for (;;) {
    const value = await Promise.race([expiry, condition()]);
    if (value === expired) assert.fail(`waited ${timeout / 1000} s for ${what()}`);
    if (value) return value;
    await sleep(20);
  }
}

/** A new folder, removed at exit, that holds `files`: `{ name: text, bytes or a JSON value }`. */
export function tempDir(files = {}) {
  const folder = fs.mkdtempSync(path.join(scratch, "dir-"));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(
      file,
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
  return folder;
}

export const readJson = (...parts) => JSON.parse(fs.readFileSync(path.join(...parts), "utf8"));

/** Runs a program to its end and gives `{ code, stdout, stderr }`. It does not block, so a mock can answer it. */
export async function run(program, args, { cwd = root, env = {}, input = "", timeout = 300_000, user } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, timeout, killSignal: "SIGKILL", ...user });
  // A program may exit without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const [[code], stdout, stderr] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  assert(!child.killed, `${program} ${args.join(" ")} did not end within ${timeout / 1000} s:\n${stdout}${stderr}`);
  return { code, stdout, stderr };
}

/** Like `run`, but fails the test unless the program succeeds, and gives its stdout. */
export async function succeed(program, args, options) {
  const { code, stdout, stderr } = await run(program, args, options);
  assert.equal(code, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

const started = new Set();
process.prependListener("exit", () => started.forEach((child) => child.kill("SIGKILL")));

/**
 * Starts a program that is killed when the test `t` ends or, with no test, at exit. `exited` gives its exit code.
 * `until(condition)` polls, and `said(pattern)` waits for a match on its stdout or stderr. Both fail with the
 * program's output if it exits first or time runs out. `user` is the `{ uid, gid }` to run as.
 */
export function start(t, program, args, env = {}, cwd = root, user = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, ...user });
  started.add(child);
  t?.after(() => child.kill("SIGKILL"));
  let output = "";
  let status;
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (chunk) => (output += chunk));
  child.on("error", (error) => (output += error.message));
  const exited = new Promise((resolve) => child.on("close", (code, signal) => resolve((status = code ?? signal))));

  const whileRunning = (condition, { awaited = condition, timeout } = {}) => {
    const what = () => `${awaited}. The output of ${program}:\n${output}`;
    const check = async () =>
      (await condition()) || (status !== undefined && assert.fail(`exited with ${status} before ${what()}`));
    return until(check, { what, timeout });
  };
  const said = (pattern) => whileRunning(() => pattern.exec(output), { awaited: pattern });
  return { child, exited, until: whileRunning, said, output: () => output, stop: () => child.kill("SIGKILL") };
}

export const twinspec = (args, options) => run(binary, args, options);

/** Generates from a document, given as a path or an object, and gives the new folder. */
export async function generate(spec = example, ...flags) {
  const file = typeof spec === "string" ? spec : path.join(tempDir({ "openapi.json": spec }), "openapi.json");
  const out = path.join(tempDir(), "dist");
  await succeed(binary, ["gen", "--spec", file, "--out", out, ...flags]);
  return out;
}

export const importSdk = (folder) => import(pathToFileURL(path.join(folder, "index.js")));

/** Serves `handler(request, response)` on loopback, and gives `{ url, close }`. It keeps no test alive. `tls` is a key and its certificate. */
export async function listen(handler, tls) {
  const server = (tls ? https.createServer(tls, handler) : http.createServer(handler)).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`, close };
}

/**
 * An API on loopback that records each `{ method, url, headers, body }` in `requests`.
 * `answer(request, response)` gives `{ status, headers, json or body }`, or nothing when it writes the response itself.
 */
export async function mockApi(answer = () => ({ json: {} }), tls = undefined) {
  const requests = [];
  const server = await listen(async (incoming, response) => {
    const request = {
      method: incoming.method,
      url: incoming.url,
      headers: incoming.headers,
      body: await buffer(incoming),
    };
    requests.push(request);
    const reply = await answer(request, response);
    if (!reply) return;
    const { status = 200, headers, json, body = JSON.stringify(json) } = reply;
    response
      .writeHead(status, { ...(json !== undefined && { "content-type": "application/json" }), ...headers })
      .end(body);
  }, tls);
  return { ...server, requests };
}

/** A certificate for 127.0.0.1: `tls` is for `listen`, and `file` for those who are to trust it. */
export async function selfSigned() {
  const folder = tempDir();
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -days 1";
  const extensions = "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  await succeed("openssl", `${request} ${extensions}`.split(" "), { cwd: folder });
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => fs.readFileSync(path.join(folder, name), "utf8"));
  return { tls: { key, cert }, file: path.join(folder, "cert.pem") };
}

/** A loopback port that was free just now, for a program that cannot choose its own. */
export async function freePort() {
  const { url, close } = await listen();
  close();
  return Number(new URL(url).port);
}

/** The errors that TypeScript 7 finds in these files under `strict`, a line each. Later `flags` win. */
export async function typeErrors(files, ...flags) {
  const strict = "--ignoreConfig --strict --noEmit --pretty false --target es2022 --module nodenext --lib es2022,dom";
  const { code, stdout, stderr } = await run("tsc", [...strict.split(" "), ...flags, ...[files].flat()], {
    cwd: scratch,
  });
  const errors = stdout.split("\n").filter((line) => line.includes("error TS"));
  assert(code === 0 || errors.length > 0, `tsc did not run: ${stdout}${stderr}`);
  return errors;
}

/** The full path of the first of these programs that is on PATH. */
export function which(...names) {
  const candidates = names.flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
  );
  return candidates.find(fs.existsSync) ?? assert.fail(`${names[0]} is not installed: run scripts/setup`);
}

/** Playwright's `Browser` for the installed Chromium, or for the one that CHROMIUM names. */
export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  const executablePath = process.env.CHROMIUM ?? which("chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
