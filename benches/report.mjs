// Figures as Markdown.
import os from "node:os";
import { used } from "./documents.mjs";
import { versions } from "./peers.mjs";

/** @import { Figure } from "./measure.mjs" */

/**
 * @typedef {object} Race
 * @property {"race"} kind
 * @property {Figure} ours
 * @property {string} [peer]
 * @property {Figure} [theirs]
 * @property {{ times?: number, memory?: number, ms?: number, mib?: number }} goal So many times as fast, in this share of
 *   the peer's memory, and within this time and memory. A plain measurement has none of them.
 * @property {boolean} [asRate] Show answers a second instead of the time for one.
 */
/** @typedef {{ kind: "growth", small: Figure, large: Figure }} Growth */
/** @typedef {{ kind: "size", ours: number, peer: string, theirs: number, goal: number }} Size In bytes. */
/** @typedef {Race | Growth | Size | { kind: "alone", ours: Figure } | { kind: "missed", why: string }} Outcome */
/** @typedef {{ work: string, run: () => Promise<Outcome> }} Case */
/** @typedef {Outcome & { work: string }} Result */

const digits = (/** @type {number} */ value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const time = (/** @type {number} */ ms) => (ms < 1000 ? `${digits(ms)} ms` : `${digits(ms / 1000)} s`);

/** @param {number} value */
export const ratio = (value) =>
  `${value.toLocaleString("en", { maximumSignificantDigits: 2, roundingMode: "trunc" })}×`;

/** @type {(figure: Figure, asRate?: boolean) => string} */
const show = ({ ms, mib }, asRate) => `${asRate ? `${digits(1000 / ms)} a second` : time(ms)}, ${digits(mib)} MiB`;

/** @param {Race} race */
export function isMet({ ours, theirs = ours, goal: { times = 0, memory = Infinity, ms = Infinity, mib = Infinity } }) {
  return theirs.ms / ours.ms >= times && ours.mib / theirs.mib <= memory && ours.ms <= ms && ours.mib <= mib;
}

/**
 * A result's cells, by column. Results of a kind share a table.
 * @param {Result} result
 * @returns {Record<string, string>}
 */
export function cells(result) {
  const Work = result.work;
  switch (result.kind) {
    case "race": {
      const { ours, peer, theirs, goal, asRate } = result;
      const aims = [
        goal.times && `${goal.times}×`,
        goal.memory && `${goal.memory * 100}% memory`,
        goal.ms && time(goal.ms),
        goal.mib && `${digits(goal.mib)} MiB`,
      ].filter(Boolean);
      return {
        Work,
        twinspec: show(ours, asRate),
        Beside: peer ?? "",
        Peer: theirs ? show(theirs, asRate) : "",
        Speed: theirs ? ratio(theirs.ms / ours.ms) : "",
        Memory: theirs ? `${Math.ceil((100 * ours.mib) / theirs.mib)}%` : "",
        Goal: aims.length > 0 ? `${aims.join(", ")}: ${isMet(result) ? "met" : "**short**"}` : "",
      };
    }
    case "growth": {
      const { small, large } = result;
      const [Time, Memory] = [large.ms / small.ms, large.mib / small.mib].map((growth) => `${growth.toFixed(1)}×`);
      return { Work, Small: show(small), "Ten times the size": show(large), Time, Memory };
    }
    case "size": {
      const [ours, theirs, goal] = [result.ours, result.theirs, result.goal].map((bytes) => `${digits(bytes / 1000)} kB`);
      const Goal = `${goal}: ${result.ours <= result.goal ? "met" : "**short**"}`;
      return { Work, twinspec: ours, Beside: result.peer, Peer: theirs, Goal };
    }
    case "alone":
      return { Work, twinspec: show(result.ours) };
    case "missed":
      return { Work, Why: result.why };
  }
}

/** @type {Record<Result["kind"], string>} */
const HEADINGS = { race: "Beside the peers", size: "Size", growth: "Growth", alone: "Other work", missed: "Not measured" };

/** @param {Record<string, string>[]} rows */
function table(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  const padded = lines.toSpliced(1, 0, rule).map((line) => line.map((cell, column) => cell.padEnd(widths[column])));
  return padded.map((line) => `| ${line.join(" | ")} |`).join("\n");
}

/** @param {Result[]} results */
export function markdown(results) {
  const tables = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const rows = results.filter((result) => result.kind === kind).map(cells);
    return rows.length > 0 ? [`### ${heading}`, table(rows)] : [];
  });
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0].model}`;
  const peers = Object.entries(versions).map(([name, version]) => `${name} ${version}`);
  const documents = [...used].map(([name, bytes]) => `${name} ${digits(bytes / 1e6)} MB`);
  const setting = `- Machine: ${machine}, ${os.type()}, Node ${process.versions.node}.
- Peers: ${peers.join(", ")}.
- Documents: ${documents.join(", ") || "made up"}.
- Time is wall time: the median of a command's 3 to 15 runs (fewer past 15 s), by turns with openapi-typescript where that is the peer, or of a server's answers over 3 s.
- A command's memory is the peak resident size of its largest process. A server's is the PSS of all its processes, which counts a shared page once, when the work is done.`;
  return [...tables, setting].join("\n\n");
}
