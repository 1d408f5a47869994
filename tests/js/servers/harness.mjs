// Runs a task on a real server in three ways: through the SDK, through classic tools, and as a Code Mode script.
//
// A task is `async (api, input) => value`. Its source is sent as the script, so it can use nothing from outside itself.
// `input.way` names the way, for a task that must create something different each time.
import assert from "node:assert/strict";
import { overHttp, post } from "../server/start.mjs";
import { generate, importSdk, readJson } from "../support.mjs";
import { serveSettings } from "./server.mjs";
import { toolClient } from "./tool-client.mjs";

/** The ways in which an agent reaches the API. Only these hide secrets and writes. */
export const AGENTS = ["tool", "script"];

/**
 * Sets the product up on `server` as a new user would: with the document's URL, the base URL and credentials.
 * `flags` are for both `gen` and `serve`. Gives `check`, which adds a subtest to `t`.
 */
export async function connect(t, { spec, baseUrl, auth = {}, headers = {} }, flags = []) {
  const { flags: ownFlags, env } = serveSettings({ spec, baseUrl, auth, headers });
  const serveFlags = [...ownFlags, ...flags];
  const [out, reading, writing] = await Promise.all([
    generate(spec, ...flags),
    overHttp(t, serveFlags, env),
    overHttp(t, [...serveFlags, "--allow-writes"], env),
  ]);
  const { createClient } = await importSdk(out);
  const { tools } = readJson(out, "mcp.json");

  const ways = {
    sdk: (task, input) => task(createClient({ baseUrl, auth, headers }), input),
    tool: (task, input, { url }) => task(toolClient(tools, (name, args) => callTool(`${url}/mcp`, name, args)), input),
    async script(task, input, { url }) {
      // A method's source lacks the word `function`.
      const code = String(task).replace(/^async task\(/, "async function run(");
      const { content } = await callTool(`${url}/code-mode`, "execute", { code, input });
      const { result, error } = JSON.parse(content[0].text);
      if (error) throw Object.assign(new Error(error.message), error);
      return result;
    },
  };

  /**
   * Checks that `task` gives the same as `truth(input)`, which is asked after each way has run. The server is the default,
   * read-only one unless the task `writes`. With `refused`, the task must instead fail with a message that matches.
   */
  const check = (name, { task, truth, refused, input = {}, writes = false, only = Object.keys(ways) }) =>
    t.test(name, async (subtest) => {
      for (const way of only) {
        await subtest.test(way, async () => {
          const running = ways[way](task, { ...input, way }, writes ? writing : reading);
          if (refused) return assert.rejects(running, refused);
          const result = await running;
          assert.deepEqual(JSON.parse(JSON.stringify(result ?? null)), await truth({ ...input, way }));
        });
      }
    });
  return { check, createClient, out };
}

async function callTool(url, name, args) {
  const { result, error } = await (await post(url, name, args, { signal: AbortSignal.timeout(60_000) })).json();
  if (error) throw new Error(error.message);
  return result;
}

/** Every byte value, so that a download which is treated as text comes back changed. */
export const BYTES = Array.from({ length: 256 }, (_, byte) => byte);

/** The status and the JSON body of a response, as a task gives those of an `ApiError`. */
export const refusal = async (response) => ({ status: (await response).status, body: await (await response).json() });

export const bytesOf = async (response) => [...(await (await response).bytes())];

/** The items of `page(1)`, `page(2)` and so on, up to the first that is empty. */
export async function everyPage(page) {
  const pages = [];
  while (pages.at(-1)?.length !== 0) pages.push(await page(pages.length + 1));
  assert(pages.length > 2, "the list is too short to have a second page");
  return pages.flat();
}
