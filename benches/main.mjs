// The benchmark: run it with scripts/bench.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { root } from "../tests/js/support.mjs";
import { chart } from "./chart.mjs";
import { MissingDocument } from "./documents.mjs";
import { options, usage } from "./options.mjs";
import { cells, markdown } from "./report.mjs";
import * as application from "./rows/application.mjs";
import * as callers from "./rows/callers.mjs";
import * as generate from "./rows/generate.mjs";
import * as growth from "./rows/growth.mjs";
import * as mock from "./rows/mock.mjs";
import * as sdk from "./rows/sdk.mjs";
import * as serve from "./rows/serve.mjs";
import * as sources from "./rows/sources.mjs";
import * as width from "./rows/width.mjs";

/** @import { Case, Result } from "./report.mjs" */

/** @type {Record<string, Case[]>} */
const ROWS = { ...generate.rows, ...serve.rows, ...callers.rows, ...sources.rows, ...mock.rows, ...sdk.rows, ...application.rows, ...growth.rows, ...width.rows };
const [BEGIN, END] = ["<!-- scripts/bench: begin -->", "<!-- scripts/bench: end -->"];

function build() {
  execFileSync(path.join(root, "scripts/setup"), ["rust"], { stdio: "inherit" });
  execFileSync("cargo", ["build", "--release", "--locked"], { cwd: root, stdio: "inherit" });
}

/**
 * A case that fails is reported, and does not stop the others.
 * @param {Case} task
 * @returns {Promise<Result>}
 */
async function measure({ work, run }) {
  try {
    return { work, ...(await run()) };
  } catch (error) {
    if (error instanceof MissingDocument) return { work, kind: "missed", why: error.message };
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
    return { work, kind: "missed", why: "it failed" };
  }
}

/**
 * Replaces what an earlier run wrote in the file, and keeps the text around it.
 * @param {string} file
 * @param {Result[]} results
 */
function write(file, results) {
  const { dir, name } = path.parse(file);
  fs.writeFileSync(path.join(dir, `${name}.svg`), chart(results));
  const old = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  const [before, rest = ""] = old.split(BEGIN);
  const figures = `![How many times as fast as each peer](${name}.svg)\n\n${markdown(results)}`;
  fs.writeFileSync(file, `${before}${BEGIN}\n\n${figures}\n\n${END}${rest.split(END)[1] ?? "\n"}`);
}

const unknown = options.rows.find((name) => !Object.hasOwn(ROWS, name));
if (options.help || unknown) {
  if (unknown) console.error(`error: there is no row named '${unknown}'\n`);
  console.log(`${usage}\n\nRows: ${Object.keys(ROWS).join(", ")}`);
  process.exit(unknown ? 2 : 0);
}
if (!options.binary) build();

const results = [];
for (const task of (options.rows.length > 0 ? options.rows : Object.keys(ROWS)).flatMap((name) => ROWS[name])) {
  const result = await measure(task);
  console.error(Object.values(cells(result)).filter(Boolean).join(" | "));
  results.push(result);
}
console.log(`\n${markdown(results)}`);
if (options.write) write(options.write, results);
