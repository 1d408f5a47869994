// Every other command and route, on documents that no other row uses.
import assert from "node:assert/strict";
import path from "node:path";
import { example, freePort, readJson, tempDir } from "../../tests/js/support.mjs";
import { document } from "../documents.mjs";
import { request, withServer } from "../mcp.mjs";
import { latency, timeCommand } from "../measure.mjs";
import { binary } from "../options.mjs";
import { gen, generated, serve } from "../product.mjs";
import { fromStart, mock, perRequest } from "../servers.mjs";

/** @import { DocumentName } from "../documents.mjs" */
/** @import { Figure } from "../measure.mjs" */
/** @import { Case } from "../report.mjs" */
/** @typedef {Record<string, (spec: string) => Promise<Figure>>} Works */

const QUERY = "list saved images";
const baseUrl = await mock({});
const script = path.join(tempDir({ "script.ts": "return 6 * 7;" }), "script.ts");
const command = (/** @type {string[]} */ ...args) => timeCommand([binary, ...args]);

/** @type {Works} */
const GENERATING = {
  "`gen --no-verify`": (spec) => timeCommand(gen(spec, "--no-verify")),
  "`gen`": (spec) => timeCommand(gen(spec)),
};

/** @type {Works} */
const EVERYTHING = {
  ...GENERATING,
  "`gen --check`": async (spec) => command("gen", "--spec", spec, "--out", await generated(spec, []), "--check"),
  "`verify`": async (spec) => command("verify", await generated(spec)),
  "`diff`": async (spec) => command("diff", await generated(lessOnePath(spec)), await generated(spec)),
  "`publish` to a folder": async (spec) => command("publish", await generated(spec), "--to", "site", "--first"),
  "`search`": (spec) => command("search", "--spec", spec, QUERY),
  "`tokens`": (spec) => command("tokens", "--spec", spec),
  "`run`": (spec) => command("run", "--spec", spec, "--base-url", baseUrl, script),
  "`serve`, start to `tools/list`": (spec) => fromStart(serve(spec, baseUrl), (client) => client.tools()),
  "The `search` tool": (spec) =>
    perRequest(serve(spec, baseUrl, "--mode", "code"), (client) => client.call("search", { query: QUERY }, "GET")),
  "`GET /code-mode`": (spec) => route(spec, "/code-mode"),
  "`GET /index.d.ts`": (spec) => route(spec, "/index.d.ts"),
};

/** @param {string} spec */
function lessOnePath(spec) {
  const whole = readJson(spec);
  const paths = Object.fromEntries(Object.entries(whole.paths).slice(1));
  return path.join(tempDir({ "openapi.json": { ...whole, paths } }), "openapi.json");
}

/** @type {(spec: string, name: string) => Promise<Figure>} */
async function route(spec, name) {
  const address = `127.0.0.1:${await freePort()}`;
  return withServer(serve(spec, baseUrl, "--http", address), async (server) => {
    await server.overHttp(`http://${address}/mcp`);
    const ms = await latency(async () => assert.equal((await request(`http://${address}${name}`)).status, 200));
    return { ms, mib: server.mib() };
  });
}

/** @type {(mode: string, tool: string, args: object, expected: string) => Promise<Figure>} */
async function tenMegabytes(mode, tool, args, expected) {
  const book = (/** @type {number} */ id) => ({ id, title: `Volume ${id} `.padEnd(165, "."), authors: ["Ada"] });
  const page = { data: Array.from({ length: 50_000 }, (_, id) => book(id)), next_cursor: null };
  return perRequest(serve(example, await mock(page), "--mode", mode), (client) => client.call(tool, args, expected));
}

/** @type {(work: string, time: () => Promise<Figure>) => Case} */
const alone = (work, time) => ({ work, run: async () => ({ kind: "alone", ours: await time() }) });

/** @type {(works: Works, names: DocumentName[]) => Case[]} */
function onEach(works, names) {
  return Object.entries(works).flatMap(([work, time]) =>
    names.map((name) => alone(`${work}, ${name}`, async () => time(await document(name)))),
  );
}

export const rows = {
  graph: onEach(GENERATING, ["Microsoft Graph"]),
  width: [
    alone("`--help`", () => command("--help")),
    ...onEach(EVERYTHING, ["Spotify", "EC2"]),
    alone("A 10 MB reply through a tool", () => tenMegabytes("classic", "books_list", {}, "Volume 0")),
    alone("A 10 MB reply through a script", () =>
      tenMegabytes("code", "execute", { code: "return (await api.books.list()).data.length;" }, "50000"),
    ),
  ],
};
