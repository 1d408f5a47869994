// The same work at two sizes, ten times apart, on made-up documents.
import path from "node:path";
import { configured } from "../../tests/js/server/start.mjs";
import { tempDir } from "../../tests/js/support.mjs";
import { timeCommand } from "../measure.mjs";
import { binary, options } from "../options.mjs";
import { gen, mock as mockCommand, namesOf, serve } from "../product.mjs";
import { fromStart, mock, perRequest } from "../servers.mjs";
import { mockCall, mockStart } from "./mock.mjs";

/** @import { Figure } from "../measure.mjs" */
/** @import { Case } from "../report.mjs" */
/** @typedef {{ operations: number, schemas: number, levels: number }} Shape */

/** @type {<T>(length: number, entry: (index: number) => [string, T]) => Record<string, T>} */
const table = (length, entry) => Object.fromEntries(Array.from({ length }, (_, index) => entry(index)));

/**
 * Writes a document with a GET and a PUT on each path, whose schemas are dealt out evenly among the paths.
 * @param {Shape} shape
 */
function madeUp({ operations, schemas, levels }) {
  const paths = operations / 2;
  const each = Math.ceil(schemas / paths);
  /** @type {(index: number, depth: number) => object} */
  const schema = (index, depth) => ({
    type: "object",
    description: `Level ${depth} of part ${index}.`,
    required: ["id"],
    properties: {
      id: { type: "integer" },
      // A name of its own keeps the schema from being merged with its likes.
      [`state${index}`]: { type: "string", enum: ["draft", "live", `stage${depth}`] },
      ...(depth < levels && { inner: schema(index, depth + 1) }),
    },
  });
  const pathItem = (/** @type {number} */ index) => {
    const part = (/** @type {number} */ at) => ({ $ref: `#/components/schemas/Part${(index * each + at) % schemas}` });
    const properties = table(each, (at) => [`part${at}`, part(at)]);
    const content = { "application/json": { schema: { type: "object", properties } } };
    const common = { tags: [`shelf${Math.floor(index / 10)}`], responses: { 200: { description: "Done.", content } } };
    return {
      parameters: [{ name: "key", in: "path", required: true, schema: { type: "string" }, example: "first" }],
      get: { ...common, operationId: `getThing${index}`, summary: `Read thing ${index}.` },
      put: { ...common, operationId: `setThing${index}`, summary: `Write thing ${index}.`, requestBody: { content } },
    };
  };
  const document = {
    openapi: "3.0.3",
    info: { title: "Things", version: "1" },
    servers: [{ url: "https://things.example" }],
    paths: table(paths, (index) => [`/things${index}/{key}`, pathItem(index)]),
    components: { schemas: table(schemas, (index) => [`Part${index}`, schema(index, 1)]) },
  };
  return path.join(tempDir({ "openapi.json": document }), "openapi.json");
}

const scale = options.once ? 10 : 500;

/** What grows, and the document that it grows from. @type {[keyof Shape, Shape][]} */
const STARTS = [
  ["operations", { operations: scale, schemas: 10, levels: 2 }],
  ["schemas", { operations: 20, schemas: scale * 2, levels: 2 }],
  ["levels", { operations: scale / 5, schemas: scale / 10, levels: 6 }],
];

/** @type {(work: string, count: number, unit: string, time: (count: number) => Promise<Figure>) => Case} */
function tenTimes(work, count, unit, time) {
  return {
    work: `${work}, ${count} to ${count * 10} ${unit}`,
    run: async () => ({ kind: "growth", small: await time(count), large: await time(count * 10) }),
  };
}

/** @type {(work: string, start: (typeof STARTS)[number], time: (spec: string) => Promise<Figure>) => Case} */
const tenfold = (work, [grows, shape], time) => tenTimes(work, shape[grows], grows, (count) => time(madeUp({ ...shape, [grows]: count })));

/** @param {string} spec */
async function script(spec) {
  const [{ call }] = await namesOf(spec, "/things0/{key}");
  const command = serve(spec, await mock({ part0: { id: 7 } }), "--mode", "code");
  const code = (/** @type {number} */ turn) => `return (await api.${call}({ key: "k${turn}" })).part0;`;
  return perRequest(command, (client, turn) => client.call("execute", { code: code(turn) }, '"id":7'));
}

/** @param {string} spec */
const firstThing = (spec) => ({ spec, route: "/things0/k", field: "part0" });

/** @param {string} spec */
async function probe(spec) {
  return timeCommand([binary, "probe", "--spec", spec, "--base-url", await mock({ part0: { id: 7 } }), "--pause", "0", "--max-calls", "9999"]);
}

/** @param {number} count */
async function sources(count) {
  const source = { spec: madeUp({ operations: 100, schemas: 50, levels: 2 }), "base-url": await mock({}) };
  const settings = configured(table(count, (index) => [`source${index}`, source]));
  return fromStart([binary, "serve", ...settings, "--mode", "classic"], (client) => client.tools());
}

/** A script whose writes are asked about together, and the `confirm` that sends them. @param {number} count */
async function approval(count) {
  const spec = madeUp(STARTS[0][1]);
  const [{ call }] = await namesOf(spec, "/things0/{key}");
  const code = `return (await Promise.all(Array.from({ length: ${count} }, (_, at) => api.${call.replace(".get", ".set")}({ key: "k" + at })))).length`;
  return perRequest(serve(spec, await mock({}), "--mode", "code", "--ask-writes"), async (client) => {
    const { approval: asked } = JSON.parse(await client.call("execute", { code }, "ticket"));
    await client.call("confirm", asked, `"result":${count}`);
  });
}

export const rows = {
  growth: [
    ...STARTS.map((start) => tenfold("`gen --no-verify`", start, (spec) => timeCommand(gen(spec, "--no-verify")))),
    ...STARTS.map((start) => tenfold("`gen`", start, (spec) => timeCommand(gen(spec)))),
    ...STARTS.map((start) => tenfold("`gen --with` all five", start, (spec) => timeCommand(gen(spec, "--with=zod,query,tools,enums,commonjs")))),
    tenfold("A new script", STARTS[0], script),
    tenfold("`mock`, start to first reply", STARTS[0], (spec) => mockStart(mockCommand, firstThing(spec))),
    tenfold("A call to `mock`", STARTS[0], (spec) => mockCall(mockCommand, firstThing(spec))),
    tenfold("`probe`", STARTS[0], probe),
    tenTimes("`serve`, start to `tools/list`", 5, "sources", sources),
    tenTimes("A script and its `confirm`", 20, "writes", approval),
  ],
};
