// The real MCP servers of the set `tools`. Their lists belong to their makers, so they go to the user's cache.
import fs from "node:fs";
import path from "node:path";
import { cache, readJson, succeed, tempDir } from "../../tests/js/support.mjs";
import { binary } from "../options.mjs";

/** @typedef {{ npm?: string, pypi?: string, command: string[], env?: Record<string, string> }} Server */

/** @type {[string, Server][]} */
const SERVERS = Object.entries(readJson(import.meta.dirname, "tools/servers.json"));
const folder = path.join(cache, "bench/tool-lists");

/** @param {string} name */
const listOf = (name) => path.join(folder, `${name}.json`);

/** The path of a `twinspec.toml` with a source for each server. */
export async function configureServers() {
  const missing = SERVERS.filter(([name]) => !fs.existsSync(listOf(name)));
  if (missing.length > 0) {
    fs.mkdirSync(folder, { recursive: true });
    const programs = await install(missing.map(([, server]) => server));
    for (const [name, server] of missing) fs.writeFileSync(listOf(name), await toolsOf(server, programs));
  }
  const sources = SERVERS.map(([name]) => `[sources.${name}]\nmanifest = ${JSON.stringify(listOf(name))}\n`);
  return path.join(tempDir({ "twinspec.toml": sources.join("") }), "twinspec.toml");
}

/**
 * Installs servers without running any of their code, and gives a `PATH` that finds them.
 * @param {Server[]} servers
 */
async function install(servers) {
  const how = { cwd: tempDir({ "package.json": {} }), timeout: 900_000 };
  const [npm, pypi] = [servers.flatMap((server) => server.npm ?? []), servers.flatMap((server) => server.pypi ?? [])];
  await succeed("npm", ["install", "--ignore-scripts", "--omit=optional", "--legacy-peer-deps", ...npm], how);
  await succeed("python3", ["-m", "venv", "python"], how);
  await succeed("python/bin/pip", ["install", "--no-compile", "--only-binary=:all:", "mcp==1.30.0", ...pypi], how);
  return [path.join(how.cwd, "node_modules/.bin"), path.join(how.cwd, "python/bin"), process.env.PATH].join(":");
}

/**
 * Lists a server's tools, as JSON. It runs in an empty folder, with no network and none of the user's variables.
 * @param {Server} server
 * @param {string} programs
 */
function toolsOf({ command, env }, programs) {
  const home = tempDir();
  const variables = Object.entries({ ...env, PATH: programs, HOME: home }).map(([name, value]) => `${name}=${value}`);
  const apart = ["unshare", "--map-root-user", "--net", "env", "-i", "-C", home, ...variables, ...command];
  return succeed(binary, ["tools", "--", ...apart]);
}
