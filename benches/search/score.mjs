// Scores `twinspec search` on model-written, model-labelled queries: run it with scripts/score-search.
import fs from "node:fs";
import path from "node:path";
import { succeed } from "../../tests/js/support.mjs";
import { DIRECTORY, fromNpm } from "../documents.mjs";
import { binary, options } from "../options.mjs";
import { configureServers } from "./servers.mjs";

/**
 * A line of a set. It has one operation to find, any of `gold`, or several: each of `needs`, where a list is a choice.
 * @typedef {{ spec?: string, query: string, gold?: string[], needs?: (string | string[])[] }} Query
 * @typedef {{ method: string, path: string, source?: string, tool?: string }} Hit
 */

/**
 * For each set, how many hits count, and the recall under which each half fails: a little under what it scores.
 * @type {Record<string, { top: number, least: Record<string, number> }>}
 */
const SETS = {
  operations: { top: 5, least: { "held-out": 0.84, tuning: 0.9 } },
  tasks: { top: 10, least: { "held-out": 0.85, tuning: 0.87 } },
  tools: { top: 5, least: { "held-out": 0.8, tuning: 0.87 } },
};

const USAGE = `Usage: scripts/score-search [--binary FILE] [operations] [tasks] [tools]

Prints a row for each half of each set, and exits with 1 if search got worse. The set \`tools\` runs only if it is named,
since it installs other people's MCP servers and starts them, without a network. That needs Linux.`;

/**
 * For each query, the rank from 0 of each operation that it needs, or -1 if that is not among the hits.
 * @param {Query[]} queries
 * @param {number} top
 */
async function ranksOf(queries, top) {
  const specs = [...new Set(queries.map(({ spec }) => spec))];
  await fromNpm(DIRECTORY, ...specs.flatMap((spec) => (spec ? [`api/${spec}`] : [])));
  const ranks = [];
  for (const spec of specs) {
    const own = queries.filter((each) => each.spec === spec);
    const apis = spec
      ? ["--no-config", "--spec", ...(await fromNpm(DIRECTORY, `api/${spec}`))]
      : ["--config", await configureServers()];
    const output = await succeed(binary, ["search", ...apis, "--json", `--limit=${top}`, ...own.map(({ query }) => query)]);
    for (const [at, line] of output.trim().split("\n").entries()) {
      const hits = JSON.parse(line).hits.map(nameOf);
      const { gold = [], needs = [gold] } = own[at];
      ranks.push(needs.map((need) => hits.findIndex((/** @type {string} */ hit) => [need].flat().includes(hit))));
    }
  }
  return ranks;
}

/** @param {Hit} hit */
const nameOf = (hit) => (hit.tool ? `${hit.source}.${hit.tool}` : `${hit.method} ${hit.path}`);

/** @param {(number | boolean)[]} values */
const mean = (values) => values.map(Number).reduce((sum, value) => sum + value, 0) / values.length;

const sets = options.rows.length > 0 ? options.rows : ["operations", "tasks"];
if (options.help || !sets.every((set) => Object.hasOwn(SETS, set))) {
  console.log(USAGE);
  process.exit(options.help ? 0 : 2);
}
console.log("| Set | Half | Queries | First hit right | Hits counted | Recall |\n|---|---|--:|--:|--:|--:|");
for (const set of sets) {
  const { top, least } = SETS[set];
  for (const half of Object.keys(least)) {
    const lines = fs.readFileSync(path.join(import.meta.dirname, set, `${half}.jsonl`), "utf8").trim().split("\n");
    const ranks = await ranksOf(lines.map((line) => JSON.parse(line)), top);
    const first = mean(ranks.map((own) => own.includes(0)));
    const recall = mean(ranks.map((own) => mean(own.map((rank) => rank >= 0))));
    console.log(`| ${set} | ${half} | ${ranks.length} | ${first.toFixed(2)} | ${top} | ${recall.toFixed(2)} |`);
    if (recall < least[half]) {
      console.error(`error: recall on the ${half} half of ${set} is under ${least[half]}`);
      process.exitCode = 1;
    }
  }
}
