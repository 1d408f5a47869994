// Scores `twinspec search` on model-written, model-labelled queries: run it with scripts/score-search.
// Each line of a set is {spec, query, gold, style}, and any of its gold operations is a hit.
import fs from "node:fs";
import path from "node:path";
import { succeed } from "../../tests/js/support.mjs";
import { DIRECTORY, fromNpm } from "../documents.mjs";
import { binary, options } from "../options.mjs";

/** @typedef {{ spec: string, query: string, gold: string[], style: string }} Query */
/** @typedef {Query & { rank: number }} Scored */

/** The hit@5 under which each set fails: a little under what it scores. */
const LEAST = { tuning: 0.89, "held-out": 0.82 };

/**
 * Where each query's first gold operation comes, from 0.
 * @param {Query[]} queries
 * @returns {Promise<Scored[]>}
 */
async function score(queries) {
  const specs = [...new Set(queries.map(({ spec }) => spec))];
  const files = await fromNpm(DIRECTORY, ...specs.map((spec) => `api/${spec}`));
  const scored = [];
  for (const [at, spec] of specs.entries()) {
    const own = queries.filter((each) => each.spec === spec);
    const flags = ["--spec", files[at], "--no-config", "--json", "--limit", "5"];
    const lines = (await succeed(binary, ["search", ...flags, ...own.map(({ query }) => query)])).trim().split("\n");
    for (const [line, query] of own.entries()) {
      /** @type {{ method: string, path: string }[]} */
      const hits = JSON.parse(lines[line]).hits;
      const rank = hits.findIndex((hit) => query.gold.includes(`${hit.method} ${hit.path}`));
      scored.push({ ...query, rank: rank < 0 ? Infinity : rank });
    }
  }
  return scored;
}

/** @type {(scored: Scored[], top: number) => number} */
const within = (scored, top) => scored.filter(({ rank }) => rank < top).length / scored.length;

if (options.help) {
  console.log("Usage: scripts/score-search [--binary FILE]\n\nPrints hit@1 and hit@5, and exits with 1 if search got worse.");
  process.exit(0);
}
console.log("| Set | Wording | Queries | hit@1 | hit@5 |\n|---|---|--:|--:|--:|");
for (const [set, least] of Object.entries(LEAST)) {
  const lines = fs.readFileSync(path.join(import.meta.dirname, `${set}.jsonl`), "utf8").trim().split("\n");
  const scored = await score(lines.map((line) => JSON.parse(line)));
  for (const wording of ["all", "keyword", "sentence", "everyday"]) {
    const some = scored.filter(({ style }) => wording === "all" || style === wording);
    console.log(`| ${set} | ${wording} | ${some.length} | ${within(some, 1).toFixed(2)} | ${within(some, 5).toFixed(2)} |`);
  }
  if (within(scored, 5) < least) {
    console.error(`error: hit@5 on the ${set} set is under ${least}`);
    process.exitCode = 1;
  }
}
