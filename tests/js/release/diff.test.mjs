// TypeScript judges `diff`: callers written for the old release are compiled against the new one.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { generate, twinspec, typeErrors } from "../support.mjs";

let state = Number(process.env.SEED ?? 1);
const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count;
const pick = (items) => items[below(items.length)];
let names = 0;

/** A random type. Some are nullable, and some have a name among the document's components. */
function randomType(depth) {
  const fields = () => Object.fromEntries(["a", "b", "c"].slice(below(3)).map((key) => [key, randomField(depth - 1)]));
  const leaves = [() => ({ kind: pick(["string", "number", "boolean"]) }), () => ({ kind: "enum", values: ["x", "y"] })];
  const branches = [
    () => ({ kind: pick(["array", "map"]), item: randomType(depth - 1) }),
    () => ({ kind: "object", fields: fields() }),
    () => ({ kind: "union", cases: { cat: fields(), dog: fields() } }),
  ];
  return { ...pick(depth > 0 ? [pick(leaves), ...branches] : leaves)(), nullable: below(5) === 0, name: below(4) === 0 && `T${names++}` };
}

const randomField = (depth) => ({ type: randomType(depth), required: below(2) === 0 });
const fieldSets = (type) => (type.fields ? [type.fields] : Object.values(type.cases ?? {}));
const parts = (type) => (type.item ? [type.item] : fieldSets(type).flatMap(Object.values).map((field) => field.type));
const everyPart = (type) => [type, ...parts(type).flatMap(everyPart)];

/** Each changes a type in place, or gives something falsy if it does not apply. */
const mutations = {
  nothing: () => true,
  nullable: (type) => [(type.nullable = !type.nullable)],
  name: (type) => !type.name && (type.name = `T${names++}`),
  retype: (type) => parts(type).length === 0 && Object.assign(type, { kind: type.kind === "number" ? "string" : "number", values: undefined }),
  limit: (type) => type.kind === "string" && Object.assign(type, { kind: "enum", values: ["x"] }),
  addField: (type) => fieldSets(type).length > 0 && (pick(fieldSets(type)).d = randomField(0)),
  removeField: (type) => fieldSets(type).some((fields) => fields.b && delete fields.b),
  requireField: (type) => fieldSets(type).some((fields) => [(fields.c.required = !fields.c.required)]),
  reorder: (type) => type.cases && (type.cases = Object.fromEntries(Object.entries(type.cases).toReversed())),
  addVariant: (type) => type.values?.push("z") ?? (type.cases && (type.cases.eel = { c: randomField(0) })),
  removeVariant: (type) => type.values?.pop() ?? (type.cases && delete type.cases.dog),
};

function schema(type, components) {
  const object = (fields, tag) => ({
    type: "object",
    properties: { ...(tag && { tag: { const: tag } }), ...Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, schema(field.type, components)])) },
    required: [...(tag ? ["tag"] : []), ...Object.keys(fields).filter((key) => fields[key].required)],
  });
  const forms = {
    enum: () => ({ enum: type.values }),
    array: () => ({ type: "array", items: schema(type.item, components) }),
    map: () => ({ type: "object", additionalProperties: schema(type.item, components) }),
    object: () => object(type.fields),
    union: () => ({ oneOf: Object.entries(type.cases).map(([tag, fields]) => object(fields, tag)) }),
  };
  let own = forms[type.kind]?.() ?? { type: type.kind };
  if (type.name) [components[type.name], own] = [own, { $ref: `#/components/schemas/${type.name}` }];
  return type.nullable ? { anyOf: [own, { type: "null" }] } : own;
}

/** Source for values of a type that between them use everything it allows. */
function values(type) {
  const objects = (fields, tag = []) => {
    const least = Object.entries(fields).filter(([, field]) => field.required).map(([key, field]) => [key, values(field.type)[0]]);
    const others = Object.entries(fields).flatMap(([key, field]) => values(field.type).map((value) => [[key, value]]));
    return [[], ...others].map((extra) => `{ ${Array.from(new Map([...tag, ...least, ...extra]), (entry) => entry.join(": ")).join(", ")} }`);
  };
  const forms = {
    string: () => ['"any"'],
    number: () => ["1.5"],
    boolean: () => ["true", "false"],
    enum: () => type.values.map((value) => `"${value}"`),
    array: () => values(type.item).map((value) => `[${value}]`),
    map: () => values(type.item).map((value) => `{ key: ${value} }`),
    object: () => objects(type.fields),
    union: () => Object.entries(type.cases).flatMap(([tag, fields]) => objects(fields, [["tag", `"${tag}"`]])),
  };
  return [...forms[type.kind](), ...(type.nullable ? ["null"] : [])];
}

/** Source that reads everything in the value of `expression`, and tells its variants apart. */
function reads(type, expression, optional = false) {
  const name = `v${names++}`;
  const fields = (set) => Object.entries(set).map(([key, field]) => reads(field.type, `${name}.${key}`, !field.required)).join(" ");
  const forms = {
    enum: () => type.values.map((value) => `if (${name} === "${value}") {}`).join(" "),
    array: () => `for (const ${name}Item of ${name}) ${reads(type.item, `${name}Item`)}`,
    map: () => reads(type.item, `${name}["key"]`),
    object: () => fields(type.fields),
    union: () => Object.entries(type.cases).map(([tag, set]) => `if (${name}.tag === "${tag}") { ${fields(set)} }`).join(" "),
  };
  const guards = ["true", ...(optional ? [`${name} !== undefined`] : []), ...(type.nullable ? [`${name} !== null`] : [])];
  const scalar = `${name} satisfies ${type.kind === "enum" ? "string" : type.kind};`;
  return `{ const ${name} = ${expression}; if (${guards.join(" && ")}) { ${parts(type).length === 0 ? scalar : ""} ${forms[type.kind]?.() ?? ""} } }`;
}

function randomCase(index) {
  const old = { kind: "object", fields: { c: { type: randomType(2), required: true } } };
  for (;;) {
    const [changed, mutation] = [structuredClone(old), pick(Object.keys(mutations))];
    if (mutations[mutation](pick(everyPart(changed).slice(1)))) return { call: `cases.n${index}`, sent: index % 2 === 0, old, changed, mutation };
  }
}

function documentOf(cases, side) {
  const schemas = {};
  const paths = cases.map(({ call, sent, [side]: type }) => {
    const body = { description: "", required: true, content: { "application/json": { schema: schema(type, schemas) } } };
    return [`/${call}`, { post: { "x-twinspec-name": call, ...(sent ? { requestBody: body } : { responses: { 200: body } }) } }];
  });
  return { openapi: "3.1.0", info: { title: "Cases", version: "1" }, paths: Object.fromEntries(paths), components: { schemas } };
}

test("`diff` calls a change breaking when old callers stop compiling, and only then", async () => {
  const cases = Array.from({ length: 600 }, (_, index) => randomCase(index));
  const [before, after] = await Promise.all(["old", "changed"].map((side) => generate(documentOf(cases, side), "--no-verify")));
  const callers = cases.map(({ call, sent, old }) => (sent ? values(old).map((value) => `api.${call}(${value});`).join(" ") : reads(old, `await api.${call}()`)));
  const failures = (folder) => {
    fs.writeFileSync(path.join(folder, "callers.ts"), [...callers, 'import { cases as api } from "./index.js";'].join("\n"));
    return typeErrors(path.join(folder, "callers.ts"));
  };
  assert.deepEqual(await failures(before), []);
  const broken = new Map((await failures(after)).map((error) => [cases[/\((\d+),/u.exec(error)[1] - 1], error]));
  assert(broken.size > 100, `only ${broken.size} cases break`);

  const { changes } = JSON.parse((await twinspec(["diff", before, after, "--json"])).stdout);
  for (const each of cases) {
    const felt = changes.filter(({ subject, calls }) => subject === each.call || calls.includes(each.call));
    const worst = felt[0]?.severity ?? "compatible";
    const onlyWarns = !each.sent && each.mutation.endsWith("Variant");
    const expected = onlyWarns ? "warning" : broken.has(each) ? "breaking" : "compatible";
    assert.equal(worst, expected, JSON.stringify({ ...each, felt, error: broken.get(each) }));
  }
});
