import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";

/**
 * The bytes of a folder's index.js without its table of stubs, minified and gzipped.
 * @param {string} folder
 */
export function runtimeSize(folder) {
  const [before, after] = fs.readFileSync(path.join(folder, "index.js"), "utf8").split(/^const api = \{$.*?^\};$/ms);
  assert(after, "index.js has no table");
  return gzipSync(transformSync(`${before}const api = {};${after}`, { minify: true, format: "esm" }).code).length;
}
