// Runs every folder of tests/cases, which its README describes.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { bind, fromJson, loadCases, toJson, toSource } from "./cases/load.mjs";
import { startUpstream } from "./cases/upstream.mjs";
import { overStdio } from "./server/start.mjs";
import { importSdk, mockApi, readJson, tempDir, twinspec, typeErrors } from "./support.mjs";

const ajv = new Ajv({ strictTypes: false, strictTuples: false, validateFormats: false, ownProperties: true });

/** Ajv skips a property named `__proto__`, so it judges under another name. */
const forAjv = (value) => JSON.parse(toJson(value).replaceAll('"__proto__"', '"proto__"'));
const admits = ({ tool, args = {} }) => ajv.validate(forAjv(tool.inputSchema), forAjv(args));

function checkSchemas({ out, operations, calls, rejectedArgs, readOnly = {} }) {
  const { tools } = readJson(out, "mcp.json");
  assert.equal(tools.length, operations);
  for (const tool of tools) ajv.compile(forAjv(tool.inputSchema));
  for (const [operation, isRead] of Object.entries(readOnly)) {
    assert.equal(bind({ operation, args: {} }, out).tool.annotations.readOnlyHint, isRead, operation);
  }
  for (const call of calls) assert(call.refused || admits(call), `the schema rejects ${call.source}`);
  for (const call of rejectedArgs) assert(!admits(call), `the schema admits ${call.source}`);
}

function checkNames({ out, names = {}, typeNames = [] }) {
  for (const [operation, good] of Object.entries(names)) {
    const call = bind({ operation, args: {} }, out).steps.join(".");
    assert(good.includes(call), `${operation} is named ${call}`);
  }
  const types = fs.readFileSync(path.join(out, "index.d.ts"), "utf8");
  for (const name of typeNames) assert.match(types, new RegExp(`^export (interface|type) ${name}\\b`, "m"));
}

async function checkSdk({ out, calls, rejectedArgs, baseUrl }, upstream) {
  const { createClient, ApiError } = await importSdk(out);
  const invoke = ({ steps: [group, method], args, credentials, all }, options) => {
    const reply = createClient({ auth: credentials, ...options })[group][method](args);
    return all ? reply.all() : reply;
  };
  for (const call of [...calls, ...rejectedArgs.filter((each) => each.atRunTime).map((each) => ({ ...each, refused: true }))]) {
    const send = async () => await invoke(call, { baseUrl: upstream.baseUrl });
    const expected = call.throws === true ? ((error) => error instanceof ApiError && error.status === call.respond.status) : Error;
    const result = await upstream.during(call, call.throws || call.refused ? () => assert.rejects(send, expected) : send);
    if ("result" in call) assert.deepEqual(result, call.result);
  }
  if (baseUrl) {
    const urls = [];
    const fetch = async (url) => urls.push(String(url)) && new Response(null, { status: 204 });
    await invoke(calls[0], { fetch });
    assert.deepEqual(urls, [baseUrl + calls[0].request.url]);
  }
}

const MODES = {
  classic: {
    send: (server, { tool, args = {} }) => server.call(tool.name, toJson(args)),
    result: (text, { respond, result }) => (/json/.test(respond.headers["content-type"]) || result?.constructor === Object ? fromJson(text) : text),
  },
  code: {
    send: (server, { source }) => server.call("execute", { code: `return await ${source};` }),
    result: (text) => fromJson(text).result,
  },
};

async function checkServer(context, { spec, calls, rejectedArgs }, upstream, mode) {
  const credentials = calls.flatMap((call) => Object.entries(call.credentials ?? {}));
  const env = Object.fromEntries(credentials.map(([scheme, secret]) => [`TWINSPEC_AUTH_${scheme.toUpperCase()}`, secret]));
  const flags = ["--spec", spec, "--mode", mode, "--base-url", upstream.baseUrl, "--allow-writes"];
  const server = await overStdio(context, flags, env);
  for (const call of [...calls, ...rejectedArgs.map((each) => ({ ...each, refused: true }))]) {
    const { isError = false, text, error } = await upstream.during(call, () => MODES[mode].send(server, call));
    assert.ifError(error);
    assert.equal(isError, Boolean(call.throws || call.refused), `${call.source}: ${text}`);
    if ("result" in call && !(call.all && mode === "classic")) assert.deepEqual(MODES[mode].result(text, call), fromJson(toJson(call.result)));
  }
}

/** The mock must take every request that is known to be right. */
async function checkMock({ spec, calls }) {
  const input = calls.filter((call) => !call.refused).map(({ source }) => `await ${source};`).join("\n");
  const { code, stdout, stderr } = await twinspec(["run", "--spec", spec, "--mock", "--allow-writes", "-"], { input });
  assert.equal(code, 0, stdout + stderr);
}

const PROBE_START = `import type { Client, Schemas } from "./index.js";
declare const api: Client;
declare function is<T>(value: T): void;`;

/** A file that compiles only if the case's types are right. */
function writeProbe({ out, types, calls, rejectedArgs }) {
  const wrong = (line) => `// @ts-expect-error\n${line}`;
  const assign = (type, value) => `is<${type}>(${toSource(value)});`;
  const lines = [PROBE_START];
  for (const { schema, accepts, rejects } of types) {
    const type = `Schemas[${JSON.stringify(schema)}]`;
    lines.push(...accepts.map((value) => assign(type, value)), ...rejects.map((value) => wrong(assign(type, value))));
  }
  for (const [index, call] of calls.entries()) {
    lines.push(`const reply${index} = await ${call.source};`);
    if (!("result" in call) || call.unasked) continue;
    // An integer is typed `number`, however long it is.
    lines.push(assign(`typeof reply${index}`, call.result).replaceAll(/(?<=: -?\d+)n\b/g, ""));
    lines.push(...(call.notResults ?? []).map((value) => wrong(assign(`typeof reply${index}`, value))));
    // Only a type that says nothing takes a symbol.
    lines.push(wrong(`is<typeof reply${index}>(Symbol());`));
  }
  lines.push(...rejectedArgs.filter((call) => !call.toolOnly).map((call) => wrong(`${call.source};`)));
  const file = path.join(out, "probe.ts");
  fs.writeFileSync(file, lines.join("\n"));
  return file;
}

/** Serves a case's document, with the server's own host in place of the one that the case names. */
async function hosted(context, { spec, baseUrl }) {
  const rehost = (text) => text.replaceAll("api.example.test", new URL(url).host);
  const { url, close } = await mockApi(() => ({ body: rehost(fs.readFileSync(spec, "utf8")) }));
  context.after(close);
  return { spec: `${url}/openapi.yaml`, baseUrl: rehost(baseUrl) };
}

const outs = tempDir();
const probes = [];

for (const answers of loadCases(process.env.CASES)) {
  await test(answers.name, async (context) => {
    const out = path.join(outs, answers.name);
    const { spec, baseUrl } = answers.fetched ? await hosted(context, answers) : answers;
    const { code, stderr } = await twinspec(["gen", "--spec", spec, "--out", out]);
    assert.equal(code, answers.error ? 2 : 0, stderr);
    for (const words of answers.error ?? []) assert(stderr.includes(words), stderr);
    if (answers.error) return;

    const [calls, rejectedArgs] = [answers.calls, answers.rejectedArgs].map((list) => list.map((call) => bind(call, out)));
    const generated = { ...answers, baseUrl, out, calls, rejectedArgs };
    probes.push(writeProbe(generated));
    const upstream = await startUpstream();
    context.after(upstream.close);
    await context.test("the tools' schemas", () => checkSchemas(generated));
    if (answers.names || answers.typeNames) await context.test("the names", () => checkNames(generated));
    if (calls.length > 0) await context.test("the SDK", () => checkSdk(generated, upstream));
    if (calls.length > 0 && /^(request|openapi32|swagger2)-/.test(answers.name)) {
      await context.test("the mock", () => checkMock(generated));
    }
    for (const mode of calls.length + rejectedArgs.length > 0 ? Object.keys(MODES) : []) {
      await context.test(`served in ${mode} mode`, (served) => checkServer(served, generated, upstream, mode));
    }
  });
}

test("the types of all cases", { skip: probes.length === 0 }, async () => {
  assert.deepEqual(await typeErrors(probes), []);
});
