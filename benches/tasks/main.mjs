// Gives an agent tasks on real servers, and checks each outcome: run it with scripts/score-tasks.
/** @import { Attempt } from "./model.js" */
import fs from "node:fs";
import { parseArgs } from "node:util";
import { attempt } from "./attempt.mjs";
import { report } from "./report.mjs";
import { TASKS, prepare } from "./suites.mjs";
import { loadTokenizer } from "./tokenizer.mjs";

const USAGE = `Usage: scripts/score-tasks --agent COMMAND [OPTIONS] [SERVER | SERVER/TASK]...

Runs COMMAND in a shell for each named task, or for all. It gets the task on stdin, and Code Mode's
address in TASK_MCP_URL and in the file TASK_MCP_CONFIG. See docs/tasks.md.

Options:
  --jobs N            How many tasks to run at once (default: 1)
  --timeout SECONDS   How long the agent has for a task (default: 600)
  --transcript FILE   Also write each attempt, with its calls and their answers, as a line of JSON
  --list              Print the tasks instead`;

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    agent: { type: "string" },
    help: { type: "boolean", short: "h" },
    jobs: { type: "string", default: "1" },
    list: { type: "boolean" },
    timeout: { type: "string", default: "600" },
    transcript: { type: "string" },
  },
});

/** @type {(text: string, code?: number) => never} */
function exitWith(text, code = 0) {
  (code ? console.error : console.log)(text);
  process.exit(code);
}

const unknown = names.find((given) => !TASKS.some(({ name, server }) => [name, server].includes(given)));
if (unknown) exitWith(`error: there is no server or task named '${unknown}': see --list`, 2);
const chosen = TASKS.filter(({ name, server }) => names.length === 0 || names.includes(name) || names.includes(server));
if (options.help) exitWith(USAGE);
if (options.list) exitWith(chosen.map(({ name, task }) => `${name}: ${task.prompt}`).join("\n"));
const [jobs, seconds] = [Number(options.jobs), Number(options.timeout)];
if (!options.agent || ![jobs, seconds].every((number) => Number.isInteger(number) && number > 0)) exitWith(USAGE, 2);
const agent = { command: options.agent, timeout: seconds * 1000 };

// Exiting ends the servers and the agents, which a signal alone would not.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
process.setMaxListeners(0);

const countTokens = await loadTokenizer();
const queue = [];
for (const [suite, own] of Map.groupBy(chosen, (each) => each.suite)) {
  const server = await prepare(suite, own.map(({ task }) => task));
  queue.push(...own.map(({ name, task }) => () => attempt(agent, server, name, task)));
}

/** @type {Attempt[]} */
const attempts = [];
// The jobs share one iterator, so each takes the next task that is free.
const waiting = queue.entries();
const job = async () => {
  for (const [at, begin] of waiting) attempts[at] = await begin();
};
await Promise.all(Array.from({ length: jobs }, job));

if (options.transcript) fs.writeFileSync(options.transcript, attempts.map((each) => `${JSON.stringify(each)}\n`).join(""));
exitWith(report(attempts, countTokens));
