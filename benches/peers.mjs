// How each peer is run. Those from npm are pinned in peers/; the others are installed when a row first needs them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { cache, readJson, root, succeed, tempDir } from "../tests/js/support.mjs";
import { withServer } from "./mcp.mjs";

const OA_FORGE = "0.2.1";
const FASTMCP = "4.2.12";

const folder = path.join(cache, "bench");
const fromNpm = (/** @type {string} */ name) => [process.execPath, path.join(folder, "peers/node_modules/.bin", name)];

/** The version of every peer, by name. @type {Record<string, string>} */
export const versions = {
  ...readJson(import.meta.dirname, "peers/package.json").dependencies,
  typescript: readJson(root, "package.json").devDependencies.typescript,
  "oa-forge": OA_FORGE,
  FastMCP: FASTMCP,
};

/** @type {(spec: string, out?: string) => string[]} */
export const openapiTypescript = (spec, out = "api.ts") => [...fromNpm("openapi-typescript"), spec, "-o", out];

/** @type {(spec: string, withAddons: boolean) => string[]} */
export function heyApi(spec, withAddons) {
  const plugins = ["@hey-api/typescript", "@hey-api/sdk", ...(withAddons ? ["zod", "@tanstack/react-query"] : [])];
  return [...fromNpm("openapi-ts"), "--input", spec, "--output", "./out", "--plugins", ...plugins];
}

/** @type {(spec: string, withAddons: boolean) => string[]} */
export function orval(spec, withAddons) {
  const settings = ["--config", path.join(import.meta.dirname, "peers/orval.config.mjs")];
  return ["env", `SPEC=${spec}`, `ADDONS=${withAddons ? "1" : ""}`, ...fromNpm("orval"), ...settings];
}

/** @param {string} spec */
export function openapiMcpGenerator(spec) {
  return [...fromNpm("openapi-mcp-generator"), "-i", spec, "-o", "out", "-b", "http://127.0.0.1", "--force"];
}

/**
 * TypeScript 7, checking what openapi-typescript writes for a document.
 * @param {string} spec
 */
export async function typeCheck(spec) {
  const types = path.join(tempDir(), "api.ts");
  const [program, ...args] = openapiTypescript(spec, types);
  await succeed(program, args);
  return [path.join(root, "node_modules/.bin/tsc"), "--ignoreConfig", "--strict", "--noEmit", "--lib", "es2022", types];
}

/** @param {string} spec */
export async function oaForge(spec) {
  const home = path.join(folder, `oa-forge-${OA_FORGE}`);
  const program = path.join(home, "bin/oa-forge");
  await installOnce(program, ["cargo", "install", "--quiet", "--root", home, `oa-forge@${OA_FORGE}`]);
  return [program, "generate", "-i", spec, "-o", "out"];
}

/** @type {(spec: string, baseUrl: string) => string[]} */
export function openapiMcpServer(spec, baseUrl) {
  return [...fromNpm("openapi-mcp-server"), "--openapi-spec", spec, "--api-base-url", baseUrl, "--verbose", "false"];
}

export const CLASSIC_PEER = "@ivotoby/openapi-mcp-server";

/**
 * The name that the classic peer gives to the GET at `route`.
 * @type {(spec: string, baseUrl: string, route: string) => Promise<string>}
 */
export async function toolOfPeer(spec, baseUrl, route) {
  const { description } = readJson(spec).paths[route].get;
  const tools = await withServer(openapiMcpServer(spec, baseUrl), async (server) => (await server.overStdio()).tools());
  return tools.find((tool) => tool.description === description)?.name ?? assert.fail(`the peer has no tool for ${route}`);
}

/**
 * Prism logs on stdout, which nobody reads here, so its log is off.
 * @type {(spec: string, port: number) => string[]}
 */
export const prism = (spec, port) => [...fromNpm("prism"), "mock", spec, "--port", String(port), "--verboseLevel", "silent"];

/** @type {(spec: string, baseUrl: string) => Promise<string[]>} */
export const fastMcpCodeMode = (spec, baseUrl) => fastMcp("fastmcp_code_mode.py", spec, baseUrl);

/** @param {string} config A client's file of MCP servers. */
export const fastMcpProxy = (config) => fastMcp("fastmcp_proxy.py", config);

/** @type {(script: string, ...args: string[]) => Promise<string[]>} */
async function fastMcp(script, ...args) {
  const home = path.join(folder, `fastmcp-${FASTMCP}`);
  const python = path.join(home, "bin/python");
  await installOnce(path.join(home, "bin/pip"), ["python3", "-m", "venv", home]);
  await installOnce(path.join(home, "bin/fastmcp"), [python, "-m", "pip", "install", `fastmcp[code-mode]==${FASTMCP}`]);
  const quiet = ["FASTMCP_CHECK_FOR_UPDATES=off", "FASTMCP_TELEMETRY_MODE=off", "FASTMCP_LOG_LEVEL=ERROR"];
  return ["env", ...quiet, python, path.join(import.meta.dirname, "peers", script), ...args];
}

/**
 * @param {string} file What the command leaves behind.
 * @param {string[]} command
 */
async function installOnce(file, [program, ...args]) {
  if (fs.existsSync(file)) return;
  console.error(`Installing: ${program} ${args.join(" ")}`);
  await succeed(program, args, { timeout: 3_600_000 });
}
