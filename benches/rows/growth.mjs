// The same work at two sizes, ten times apart, on made-up documents.
import path from "node:path";
import { tempDir } from "../../tests/js/support.mjs";
import { timeCommand } from "../measure.mjs";
import { options } from "../options.mjs";
import { gen, namesOf, serve } from "../product.mjs";
import { mock, perRequest } from "../servers.mjs";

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
      parameters: [{ name: "key", in: "path", required: true, schema: { type: "string" } }],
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

/** @type {(work: string, start: (typeof STARTS)[number], time: (spec: string) => Promise<Figure>) => Case} */
function tenfold(work, [grows, shape], time) {
  return {
    work: `${work}, ${shape[grows]} to ${shape[grows] * 10} ${grows}`,
    async run() {
      const small = await time(madeUp(shape));
      return { kind: "growth", small, large: await time(madeUp({ ...shape, [grows]: shape[grows] * 10 })) };
    },
  };
}

/** @param {string} spec */
async function script(spec) {
  const [{ call }] = await namesOf(spec, "/things0/{key}");
  const command = serve(spec, await mock({ part0: { id: 7 } }), "--mode", "code");
  const code = (/** @type {number} */ turn) => `return (await api.${call}({ key: "k${turn}" })).part0;`;
  return perRequest(command, (client, turn) => client.call("execute", { code: code(turn) }, '"id":7'));
}

export const rows = {
  growth: [
    ...STARTS.map((start) => tenfold("`gen --no-verify`", start, (spec) => timeCommand(gen(spec, "--no-verify")))),
    ...STARTS.map((start) => tenfold("`gen`", start, (spec) => timeCommand(gen(spec)))),
    tenfold("A new script", STARTS[0], script),
  ],
};
