// The bundlers that applications use, each from an entry file to minified code.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import * as esbuild from "esbuild";
import { rollup } from "rollup";
import { minify } from "terser";
import webpack from "webpack";

export const BUNDLERS = {
  async esbuild(entry) {
    return (await esbuild.build({ entryPoints: [entry], bundle: true, minify: true, format: "esm", write: false })).outputFiles[0].text;
  },
  async Rollup(input) {
    const { output } = await (await rollup({ input, plugins: [nodeResolve()] })).generate({ format: "es" });
    return (await minify(output[0].code, { module: true })).code;
  },
  async webpack(entry) {
    const output = { path: path.dirname(entry), filename: "webpack.js", module: true, library: { type: "module" } };
    const stats = await promisify(webpack)({ mode: "production", entry, output, experiments: { outputModule: true } });
    assert.deepEqual(stats.compilation.errors, []);
    return fs.readFileSync(path.join(output.path, output.filename), "utf8");
  },
};
