// The GitHub Action, as action.yml describes it. It has no dependencies, so it needs no bundling.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { comment } from "./comment.mjs";
import { install } from "./install.mjs";

const { env } = process;

/** @param {string} name */
const input = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";

/** @param {string} name */
const isOn = (name) => input(name).toLowerCase() === "true";

/** @type {(name: string, value: string) => string[]} */
const option = (name, value) => (value ? [`--${name}`, value] : []);

/** @type {(variable: string, text: string) => void} */
const report = (variable, text) => fs.appendFileSync(env[variable] ?? "", `${text}\n`);

/**
 * Runs twinspec and gives its exit code and output. It explains its own failures, on stderr.
 * @param {string} program
 * @param {string[]} args
 * @param {number[]} codes Those that are not a failure.
 */
function run(program, args, codes = [0]) {
  const { status, stdout, error } = spawnSync(program, args, {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error) throw error;
  process.stdout.write(stdout);
  if (status === null || !codes.includes(status)) throw new Error(`twinspec ${args[0]} failed: see the log above`);
  return { status, stdout };
}

async function main() {
  /** @type {{ pull_request?: { number: number }, repository?: { default_branch: string } }} */
  const event = JSON.parse(fs.readFileSync(env.GITHUB_EVENT_PATH ?? "", "utf8"));
  const [spec, out, to, url] = ["spec", "out", "to", "url"].map(input);
  const previous = isOn("first") ? "" : url || to;
  const more =
    input("args")
      .match(/(?:"[^"]*"|[^\s"])+/g)
      ?.map((word) => word.replaceAll('"', "")) ?? [];

  const twinspec = await install();
  run(twinspec, ["gen", ...option("spec", spec), "--out", out, ...option("previous", previous), ...more]);

  if (event.pull_request) {
    if (!previous) return;
    const { status, stdout: changes } = run(twinspec, ["diff", previous, out, "--markdown"], [0, 1]);
    report("GITHUB_OUTPUT", `breaking=${status === 1}`);
    report("GITHUB_STEP_SUMMARY", changes);
    if (input("token")) await comment(event.pull_request.number, input("token"), `${spec} ${previous}`, changes);
    if (status === 1 && !isOn("allow-breaking"))
      throw new Error("This breaks callers. If it is meant to, set allow-breaking.");
  } else if (to && env.GITHUB_REF === `refs/heads/${event.repository?.default_branch}`) {
    const flags = ["first", "allow-breaking"].filter(isOn).map((name) => `--${name}`);
    run(twinspec, ["publish", out, "--to", to, ...flags, ...option("url", url), ...option("previous", previous && url)]);
  }
}

await main().catch(({ message }) => {
  console.log(`::error::${message}`);
  process.exitCode = 1;
});
