// The least arguments that a tool's schema allows.

/** @typedef {Record<string, any>} Schema */

/** @type {Record<string, string>} */
const FORMATS = {
  "date-time": "2024-05-06T07:08:09Z",
  date: "2024-05-06",
  email: "a@example.com",
  uri: "https://example.com/a",
  uuid: "00000000-0000-4000-8000-000000000001",
};
/** Strings to try against a pattern. */
const TEXTS = ["abc", "123", "a".repeat(40), "a/b", "refs/heads/a", `sha256:${"a".repeat(64)}`, "ssh-rsa a", "1.0.0", FORMATS.uri];

/**
 * @param {Schema} schema
 * @param {Schema} root
 * @returns {unknown}
 */
export function sample(schema, root = schema) {
  if (schema.$ref) return sample(root.$defs[schema.$ref.split("/").at(-1)], root);
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) return sample({ ...schema, anyOf: undefined, ...schema.anyOf[0] }, root);
  switch ([schema.type].flat()[0]) {
    case "object": {
      const keys = [...new Set([...(schema.required ?? []), ...Object.keys(schema.properties ?? { key: {} })])];
      // A form cannot carry an empty object.
      const least = Math.max(schema.required?.length ?? 0, schema.minProperties ?? 0, schema === root ? 0 : 1);
      return Object.fromEntries(keys.slice(0, least).map((key) => [key, sample(schema.properties?.[key] ?? schema.additionalProperties ?? {}, root)]));
    }
    case "array":
      return Array.from({ length: schema.minItems ?? 1 }, () => sample(schema.items, root));
    case "integer":
    case "number":
      return Math.min(Math.max(schema.minimum ?? 7, 7), schema.maximum ?? Infinity);
    case "boolean":
      return true;
    default: {
      const matching = TEXTS.find((text) => new RegExp(schema.pattern ?? "").test(text)) ?? "abc";
      const format = schema.format ?? /^Format: (.*)$/m.exec(schema.description)?.[1];
      const text = FORMATS[format] ?? matching.padEnd(schema.minLength ?? 0, "a").slice(0, schema.maxLength);
      return schema.contentEncoding ? new Blob([text]) : text;
    }
  }
}
