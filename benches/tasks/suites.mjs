// Starts and seeds the real servers, and serves each in Code Mode with default settings and writes allowed.
/** @import { Suite } from "./model.js" */
import { overHttp } from "../../tests/js/server/start.mjs";
import { serveSettings } from "../../tests/js/servers/server.mjs";
import chroma from "./servers/chroma.mjs";
import gitea from "./servers/gitea.mjs";
import kinto from "./servers/kinto.mjs";
import mailpit from "./servers/mailpit.mjs";
import prefect from "./servers/prefect.mjs";

/** @type {Record<string, Suite>} */
const SUITES = { gitea, prefect, mailpit, kinto, chroma };

/** Every task, named `SERVER/TASK`. */
export const TASKS = Object.entries(SUITES).flatMap(([server, suite]) =>
  Object.entries(suite.tasks).map(([name, task]) => ({ name: `${server}/${name}`, server, suite, task })),
);

/**
 * Gives the server of a suite, ready for `tasks`. It runs until `test` ends or, with none, until this process exits.
 * @param {Suite} suite
 * @param {import("./model.js").Task[]} tasks
 * @param {unknown} [test]
 */
export async function prepare(suite, tasks, test = null) {
  const server = await suite.start(test);
  await suite.seed(server.plain);
  for (const task of tasks) await task.setUp?.(server.plain);
  const { flags, env } = serveSettings(server);
  const { url } = await overHttp(test, [...flags, "--mode", "code", "--allow-writes", "--log", "off"], env);
  return { url: `${url}/code-mode`, plain: server.plain };
}
