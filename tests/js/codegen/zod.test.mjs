// zod.js, against Ajv and against the types.
import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { build } from "esbuild";
import { bind, loadCases } from "../cases/load.mjs";
import { example, typeErrors } from "../support.mjs";
import { documentOf, json, project, ref } from "./project.mjs";

const schemas = {
  Short: { type: "string", minLength: 2, maxLength: 3 },
  Code: { type: ["string", "null"], pattern: "^(?!0)\\p{L}?\\d+$" },
  Step: { type: "number", exclusiveMinimum: 0, maximum: 10, multipleOf: 0.5 },
  Count: { type: "integer", minimum: 1, exclusiveMaximum: 10 },
  Long: { type: ["integer", "null"], format: "int64", minimum: 1 },
  Either: { type: ["string", "number", "array"], minLength: 2, minimum: 2, maxItems: 1 },
  Narrowed: { ...ref("Short"), pattern: "^a" },
  Mixed: { enum: ["a", 1, true, null] },
  Set: { type: "array", uniqueItems: true, minItems: 1 },
  Map: { type: "object", additionalProperties: ref("Count"), minProperties: 1, maxProperties: 2 },
  JSON: { type: "object", required: ["a"], properties: { a: {}, b: ref("Short") }, additionalProperties: { type: "boolean" } },
  RegExp: { type: "array", prefixItems: [{ type: "string" }, { type: "integer" }], minItems: 1, items: false },
  Keyed: { type: "object", patternProperties: { "^a": { type: "integer" } } },
  Tree: { type: "object", properties: { a: { type: "array", items: ref("Tree") }, b: ref("Branch") } },
  Branch: { anyOf: [ref("Tree"), ref("Count")] },
  Inherited: { type: "object", properties: { toString: { type: "string" }, a: { type: "integer" } } },
  Result: { type: "object", required: ["a"], properties: { a: ref("Args") } },
  Args: { type: "array", items: { anyOf: [ref("Args"), { type: "integer" }] } },
};
const paths = { "/things": { get: { operationId: "getThing", tags: ["things"], responses: { 200: json(ref("Result")) } } } };
const things = await project(documentOf(schemas, paths), "--with", "zod");

/** A seeded source of small JSON values, whose parts are near the schemas' limits. */
function values(seed) {
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const scalars = [null, true, 0, 1, 1.5, 1.25, 2, 9, 10, 10.5, 1e20, "", "a", "ab", "é12", "012", "abcd", "😀😀", "😀"];
  const some = (make) => Array.from({ length: pick([0, 1, 1, 2, 2, 3]) }, make);
  const next = (depth = 0) => {
    const kind = depth > 2 ? "scalar" : pick(["scalar", "scalar", "array", "object"]);
    if (kind === "object") return Object.fromEntries(some(() => [pick(["a", "a", "b", "c", "toString"]), next(depth + 1)]));
    return kind === "array" ? some(() => next(depth + 1)) : pick(scalars);
  };
  return next;
}

test("each schema judges random values as Ajv does, and changes none", async () => {
  const zod = await things.load("zod.js");
  const ajv = new Ajv({ strict: false, validateFormats: false, ownProperties: true }).addSchema(documentOf(schemas), "document");
  const equal = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  for (const name of Object.keys(schemas)) {
    const [admits, next, verdicts] = [ajv.getSchema(`document${ref(name).$ref}`), values(7), new Set()];
    for (let round = 0; round < 3000; round++) {
      const value = next();
      // Ajv's own test for equal items calls a key named `toString`.
      if (name === "Set" && JSON.stringify(value).includes("toString")) continue;
      const { success, data } = zod.schemas[name].safeParse(value);
      assert.equal(success, admits(value), `${name}: ${JSON.stringify(value)}`);
      if (success && !equal(data, value)) assert.deepEqual(data, value);
      verdicts.add(success);
    }
    assert.equal(verdicts.size, 2, `${name} was not tried with both good and bad values`);
  }
  assert.deepEqual([2n ** 60n, -(2n ** 60n)].map((value) => zod.Long.safeParse(value).success), [true, false]);
});

test("a pattern of another dialect is left unchecked, and a needless escape is read", async () => {
  const patterns = { Ruby: "\\Aa+\\z", Java: "^\\p{Alnum}+$", Posix: "^[[:alpha:]]+$", Pasted: "/^a+$/", Escaped: "^a\\_?a$" };
  const entries = Object.entries(patterns).map(([name, pattern]) => [name, { type: "string", pattern }]);
  const zod = await (await project(documentOf(Object.fromEntries(entries)), "--with=zod", "--no-verify")).load("zod.js");
  for (const name of Object.keys(patterns)) assert(zod[name].safeParse("aa").success, name);
  assert(!zod.Escaped.safeParse("b").success);
});

test("the cases' values, arguments and results", async () => {
  for (const { name, spec, error, types, calls, rejectedArgs } of loadCases(process.env.CASES)) {
    if (error) continue;
    const { dist, load } = await project(spec, "--with=zod", "--no-verify");
    const zod = await load("zod.js");
    const expect = (schema, value, verdict) => {
      const { success, error: why } = schema.safeParse(value);
      // Only the top level of a call's arguments refuses an unknown key.
      if (!verdict && success && hasUnknownKey(schema, value)) return;
      assert.equal(success, verdict, `${name}: ${JSON.stringify(value, (_, it) => (typeof it === "bigint" ? `${it}` : it))} ${why}`);
    };
    for (const { schema, accepts = [], rejects = [] } of types) {
      for (const value of accepts) expect(zod.schemas[schema], value, true);
      for (const value of rejects) expect(zod.schemas[schema], value, false);
    }
    for (const call of calls.filter((each) => !each.refused).map((each) => bind(each, dist))) {
      expect(zod.args[call.steps.join(".")], call.args ?? {}, true);
      if ("result" in call && !call.unasked && !call.all) expect(zod.results[call.steps.join(".")], call.result, true);
    }
    for (const call of rejectedArgs.map((each) => bind(each, dist))) expect(zod.args[call.steps.join(".")], call.args ?? {}, false);
  }
});

/** Whether `value` passes only because an object in `schema` keeps a key that it does not know. */
function hasUnknownKey(schema, value) {
  if (typeof value !== "object" || value === null) return false;
  const { type, shape, options, innerType, element, getter } = schema.def;
  if (type === "union") return options.every((option) => !option.safeParse(value).success || hasUnknownKey(option, value));
  if (type === "array") return value.some((item) => hasUnknownKey(element, item));
  if (innerType || getter) return hasUnknownKey(innerType ?? getter(), value);
  return type === "object" && Object.entries(value).some(([key, each]) => !shape[key] || hasUnknownKey(shape[key], each));
}

test("the schemas infer the SDK's types, and `Args` and `Result` stand beside schemas of those names", async () => {
  const library = await project(example, "--with=zod,enums", "--no-verify");
  const same = "type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;";
  const ofLibrary = `import type * as z from "zod";
    import type * as Library from "library";
    import type { Args, Result } from "library";
    import { Book, args, booksGetArgs, results, schemas } from "library/zod";
    import { DeskEventType, Genre } from "library/enums";
    ${same}
    true satisfies Same<z.infer<typeof Book>, Library.Book>;
    true satisfies Same<z.infer<(typeof schemas)["Genre"]>, Library.Genre>;
    true satisfies Same<z.input<typeof booksGetArgs>, { book_id: number }>;
    true satisfies Same<Args<"books.get">, { book_id: number }>;
    true satisfies Same<Result<"books.get">, Library.Book>;
    true satisfies Same<Result<"books.list">["data"], Library.Book[]>;
    true satisfies Same<Result<"books.delete">, void>;
    true satisfies Same<Args<"books.list">["genre"], Library.Genre | undefined>;
    results["books.list"].parse(1).data[0] satisfies Book | undefined;
    args["books.create"].pick({ title: true, year: true }).parse(1) satisfies { title: string; year?: number | null | undefined };
    Book.shape.title.parse(1) satisfies string;
    Genre.poetry satisfies Genre & Library.Genre;
    DeskEventType.renewed satisfies Library.DeskEvent["type"];
    // @ts-expect-error
    type Wrong = Args<"books.burn">;`;
  const ofThings = `import type { Args, Result } from "things";
    import { Result as schema } from "things/zod";
    ${same}
    true satisfies Same<Result<"things.get">, Result>;
    ({ a: [1, [2]] }) satisfies Result;
    [1, [2]] satisfies Args;
    interface Mine extends Result { more: true }
    schema.parse(1) satisfies Result;
    // @ts-expect-error
    ({ a: ["1"] }) satisfies Result;`;
  const files = [library.write("probe.ts", ofLibrary), things.write("probe.ts", ofThings)];
  assert.deepEqual(await typeErrors(files, "--exactOptionalPropertyTypes"), []);
});

test("a bundle holds only the schemas that are imported", async () => {
  const { folder } = await project(example, "--with=zod", "--no-verify");
  const stdin = { contents: 'export { Loan } from "library/zod";', resolveDir: folder };
  const [{ text }] = (await build({ stdin, bundle: true, write: false, format: "esm", external: ["zod"] })).outputFiles;
  assert.deepEqual(["overdue", "authors", "int64", "cursor"].filter((word) => text.includes(word)), ["overdue"]);
});

test("enums.js has the document's values, in their order", async () => {
  const enums = {
    Odd: { enum: ["b", "10", 2, "2", "a b", "__proto__", true, -1.5] },
    Nullable: { type: ["string", "null"], enum: ["on", null] },
    Pet: { properties: { coat_colours: { type: "array", items: { enum: ["red", "tan"] } }, kind: { const: "pet" } } },
  };
  const parameters = [{ name: "sort", in: "query", schema: { enum: ["up", "down"] } }];
  const sorted = { "/things": { get: { ...paths["/things"].get, parameters, responses: {} } } };
  const { load } = await project(documentOf(enums, sorted), "--with=enums", "--no-verify");
  assert.deepEqual(Object.entries(await load("enums.js")).map(([name, each]) => [name, Object.values(each)]), [
    ["Nullable", ["on"]],
    ["Odd", enums.Odd.enum],
    ["PetCoatColours", ["red", "tan"]],
    ["ThingsGetSort", ["up", "down"]],
  ]);
});
