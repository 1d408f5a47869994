// How twinspec itself is run: always with its defaults, but for what a row needs.
import assert from "node:assert/strict";
import path from "node:path";
import { readJson, succeed, tempDir } from "../tests/js/support.mjs";
import { binary } from "./options.mjs";

/** @type {(spec: string, ...flags: string[]) => string[]} */
export const gen = (spec, ...flags) => [binary, "gen", "--spec", spec, "--out", "out", ...flags];

/** @type {(spec: string, baseUrl: string, ...flags: string[]) => string[]} */
export const serve = (spec, baseUrl, ...flags) => [binary, "serve", "--spec", spec, "--base-url", baseUrl, ...flags];

/** @type {(spec: string, port: number) => string[]} */
export const mock = (spec, port) => [binary, "mock", "--spec", spec, "--http", String(port)];

/**
 * Generates a folder, off the clock.
 * @param {string} spec
 */
export async function generated(spec, flags = ["--no-verify"]) {
  const out = path.join(tempDir(), "out");
  await succeed(binary, ["gen", "--spec", spec, "--out", out, ...flags]);
  return out;
}

/**
 * The names that twinspec gives to GET operations, so that no row depends on its naming rules.
 * @param {string} spec
 * @param {string[]} paths
 * @returns {Promise<{ tool: string, call: string }[]>}
 */
export async function namesOf(spec, ...paths) {
  /** @type {{ name: string, _meta: Record<string, { call: string, method: string, path: string }> }[]} */
  const tools = readJson(await generated(spec), "mcp.json").tools;
  const routes = tools.map(({ name, _meta }) => ({ tool: name, ..._meta["twinspec/route"] }));
  const find = (/** @type {string} */ wanted) =>
    routes.find((route) => route.method === "GET" && route.path === wanted);
  return paths.map((wanted) => find(wanted) ?? assert.fail(`${spec} has no GET ${wanted}`));
}
