import path from "node:path";
import { parseArgs } from "node:util";
import { root } from "../tests/js/support.mjs";

export const usage = `Usage: scripts/bench [OPTIONS] [ROW]...

Runs the named rows, or all of them, and prints Markdown tables.

Options:
  --binary FILE     Time this twinspec, instead of making a release build
  --documents DIR   Prefer the documents in this folder to those from npm (see benches/documents.mjs)
  --once            Take as few samples as will do, to try the benchmark itself
  --write FILE      Also put the tables in this Markdown file, and a chart beside it`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    binary: { type: "string" },
    documents: { type: "string" },
    help: { type: "boolean", short: "h" },
    once: { type: "boolean" },
    write: { type: "string" },
  },
});

export const options = { ...values, rows: positionals };

const target = process.env.CARGO_TARGET_DIR ?? path.join(root, "target");
export const binary = path.resolve(values.binary ?? path.join(target, "release/twinspec"));
