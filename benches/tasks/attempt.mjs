// One agent's attempt at one task, and the verdict on it.
/** @import { Agent, Attempt, Plain, Task } from "./model.js" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { text } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { tempDir } from "../../tests/js/support.mjs";
import { startRecorder } from "./recorder.mjs";

const INSTRUCTIONS = `Use only the tools \`search\` and \`execute\`. End with one line:
ANSWER: followed by the answer as JSON, or by "done" if nothing was asked; or
FAILED: followed by the reason, if you could not do it.`;

/**
 * @param {Agent} agent
 * @param {{ url: string, plain: Plain }} server `url` is that of Code Mode.
 * @param {string} name
 * @param {Task} task
 * @returns {Promise<Attempt>}
 */
export async function attempt(agent, { url, plain }, name, { prompt, state, expected }) {
  const recorder = await startRecorder(url);
  // The agent works in a folder of its own, away from the tasks and their answers.
  const cwd = tempDir({ "mcp.json": { mcpServers: { api: { type: "http", url: recorder.url } } } });
  const env = {
    TASK_NAME: name,
    TASK_MCP_URL: recorder.url,
    TASK_MCP_CONFIG: path.join(cwd, "mcp.json"),
    TASK_RELAY: path.join(import.meta.dirname, "relay.mjs"),
  };
  const output = await runAgent(agent, `${prompt}\n\n${INSTRUCTIONS}\n`, cwd, env);
  recorder.close();

  const { turns } = recorder;
  const [, word, rest] = [...output.matchAll(/^\W*(ANSWER|FAILED):\**(.*)/gm)].at(-1) ?? [];
  if (word !== "ANSWER") return { task: name, verdict: "gave up", found: rest?.trim() ?? "It gave no answer.", turns };
  // Reading the state fails where the agent did not make what it should have.
  const found = state ? await state(plain).catch(String) : parsed(rest.trim());
  return { task: name, verdict: isDeepStrictEqual(found, expected) ? "right" : "silently wrong", found, turns };
}

/**
 * Gives what the agent printed by the time it ended or was stopped.
 * @param {Agent} agent
 * @param {string} input
 * @param {string} cwd
 * @param {Record<string, string>} env
 */
async function runAgent({ command, timeout }, input, cwd, env) {
  // A process group of its own lets the agent be ended with all that it started.
  const child = spawn(command, { shell: true, detached: true, cwd, env: { ...process.env, ...env }, stdio: ["pipe", "pipe", "inherit"], timeout });
  const end = () => {
    try {
      if (child.pid) process.kill(-child.pid, "SIGKILL");
    } catch {
      // Nothing was left of it.
    }
  };
  process.on("exit", end);
  // An agent may exit without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const [output] = await Promise.all([text(child.stdout), once(child, "exit").finally(end)]);
  process.off("exit", end);
  return output;
}

/** @param {string} answer */
function parsed(answer) {
  try {
    return JSON.parse(answer);
  } catch {
    return answer;
  }
}
