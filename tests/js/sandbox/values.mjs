// Random arguments that a tool's schema allows, as a script would write them.

/** Numbers in [0, 1), the same for the same seed. */
export const seeded = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

/** Source text for a value of the right types. It heeds no bounds or patterns, which the check does not know. */
export function sample(schema, root, random, depth = 0) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const inner = (each) => sample(each, root, random, depth + 1);
  // Only a type that holds itself goes this deep.
  if (depth > 12 || schema.not) return "input.any";
  if (schema.$ref) return inner(root.$defs[decodeURIComponent(schema.$ref.split("/").at(-1))]);
  if (schema.anyOf) return inner(pick(schema.anyOf));
  if (schema.enum || "const" in schema) return JSON.stringify(pick(schema.enum ?? [schema.const]));
  switch (pick([schema.type].flat())) {
    case "object": {
      const isGiven = ([key]) => schema.required?.includes(key) || random() < 0.6 / (depth + 1);
      const fields = Object.entries(schema.properties ?? {}).filter(isGiven);
      if (typeof schema.additionalProperties === "object") fields.push(["another key", schema.additionalProperties]);
      return `{ ${fields.map(([key, each]) => `${JSON.stringify(key)}: ${inner(each)}`).join(", ")} }`;
    }
    case "array":
      return `[${(schema.prefixItems ?? [schema.items]).map(inner).join(", ")}]`;
    case "string":
      return schema.contentEncoding ? "new Uint8Array(1)" : '"text"';
    case "boolean":
      return pick(["true", "false"]);
    case "null":
      return "null";
    default:
      return pick(["0", "-3", "7"]);
  }
}

/** A document whose `count` operations each take a random body, which may refer to the others. */
export function randomDocument(random, count) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const some = (make) => Array.from({ length: 1 + Math.floor(random() * 3) }, (_, at) => make(at));
  const object = (depth) => {
    const properties = Object.fromEntries(
      some((at) => [pick(["a", "b-c", "then", "length", "constructor"]) + (at || ""), schema(depth + 1)]),
    );
    return { type: "object", properties, required: Object.keys(properties).filter(() => random() < 0.4) };
  };
  const leaves = [
    () => ({ type: pick(["string", "integer", "number", "boolean", ["string", "null"]]) }),
    () => ({ enum: some(() => pick(["on", "off", -1, 2, true, null])) }),
    () => ({ type: "array", items: { $ref: `#/components/schemas/Type${Math.floor(random() * count)}` } }),
    () => ({}),
  ];
  const branches = [
    object,
    (depth) => ({ ...object(depth), additionalProperties: schema(depth + 1) }),
    (depth) => ({ type: "array", items: schema(depth + 1) }),
    (depth) => ({ type: "array", prefixItems: some(() => schema(depth + 1)), items: false }),
    (depth) => ({ oneOf: some(() => schema(depth + 1)) }),
  ];
  const schema = (depth) => pick(depth > 2 ? leaves : [...leaves, ...branches])(depth);

  const places = Array.from({ length: count }, (_, at) => at);
  const body = (at) => ({
    required: true,
    content: { "application/json": { schema: { $ref: `#/components/schemas/Type${at}` } } },
  });
  return {
    openapi: "3.1.0",
    info: { title: "Random", version: "1" },
    paths: Object.fromEntries(places.map((at) => [`/things${at}`, { post: { requestBody: body(at), responses: {} } }])),
    components: { schemas: Object.fromEntries(places.map((at) => [`Type${at}`, object(0)])) },
  };
}
