// A user's project: a generated `dist`, installed as a package beside the libraries that the tests use.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { binary, example, readJson, root, start, succeed, tempDir } from "../support.mjs";

const LIBRARIES = ["zod", "ai", "react", "react-dom", "@tanstack", "@types"];

/** Generates from a document, given as a path or an object. `load("zod.js")` imports a file of `dist`. */
export async function project(spec, ...flags) {
  const folder = tempDir({ "package.json": { type: "module" }, ...(typeof spec === "object" && { "openapi.json": spec }) });
  await succeed(binary, ["gen", "--spec", typeof spec === "string" ? spec : "openapi.json", "--out", "dist", ...flags], { cwd: folder });
  const dist = path.join(folder, "dist");
  const links = [...LIBRARIES.map((name) => [name, path.join(root, "node_modules", name)]), [readJson(dist, "package.json").name, dist]];
  for (const [name, target] of links) {
    const link = path.join(folder, "node_modules", name);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    if (!fs.existsSync(link)) fs.symlinkSync(target, link);
  }
  const write = (name, text) => (fs.writeFileSync(path.join(folder, name), text), path.join(folder, name));
  return { folder, dist, write, load: (name) => import(pathToFileURL(path.join(dist, name))) };
}

/** Starts the example's API, and gives the options of a client for it. */
export async function library(t) {
  const [baseUrl] = await start(t, process.execPath, [path.join(example, "../mock-api.mjs"), "0"]).said(/http:\S+(?=\n)/);
  return { baseUrl, auth: { bearerAuth: "librarian-token" } };
}

export const json = (schema) => ({ content: { "application/json": { schema } } });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const documentOf = (schemas, paths = {}) => ({ openapi: "3.1.0", info: { title: "Things", version: "1" }, paths, components: { schemas } });
