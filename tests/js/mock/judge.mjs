// Ajv as the judge of replies, on the original document. It shares nothing with twinspec.
// @ts-nocheck: the benchmark imports this file, but tests have no types.
import Ajv2020 from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

/** Rewrites what older dialects write in their own way: `nullable`, and exclusive bounds as flags. */
function modernise(node, isMap = false) {
  if (Array.isArray(node)) return node.map((item) => modernise(item));
  if (typeof node !== "object" || node === null) return node;
  const isData = (key) => !isMap && ["enum", "const", "default"].includes(key) && !node[key]?.description;
  const entries = Object.entries(node).filter(([key]) => isMap || !["example", "examples", "discriminator"].includes(key));
  const schema = Object.fromEntries(
    entries.map(([key, value]) => [key, isData(key) ? value : modernise(value, !isMap && key === "properties")]),
  );
  if (isMap) return schema;
  for (const [flag, bound] of [["exclusiveMinimum", "minimum"], ["exclusiveMaximum", "maximum"]]) {
    if (schema[flag] === true) schema[flag] = schema[bound];
    if (typeof schema[flag] !== "number") delete schema[flag];
  }
  if (schema["x-nullable"]) schema.nullable = true;
  if (schema.type || !("nullable" in schema)) return schema;
  const { nullable, ...rest } = schema;
  return nullable ? { anyOf: [rest, { type: "null" }] } : rest;
}

/** Gives a function that says what is wrong with a JSON reply, or gives nothing if it is valid. */
export function judgeOf(document) {
  const options = { strict: false, logger: false, validateSchema: false, inlineRefs: false, code: { optimize: false } };
  const ajv = addFormats(new Ajv2020(options)).addSchema(modernise(document), "document");
  const escape = (key) => encodeURIComponent(String(key).replaceAll("~", "~0").replaceAll("/", "~1"));
  const at = (pointer) =>
    pointer.split("/").slice(1).reduce((node, key) => node?.[decodeURIComponent(key).replaceAll("~1", "/")], document);

  return ({ method, path }, status, contentType, body) => {
    const responses = `#/paths/${escape(path)}/${method.toLowerCase()}/responses`;
    const key = [status, `${Math.floor(status / 100)}XX`, "default"].find((each) => at(responses)[each]);
    if (!key) return `the status ${status} is not declared`;
    const response = at(responses)[key].$ref ?? `${responses}/${key}`;
    const holder = at(response).schema ? response : `${response}/content/${escape(contentType)}`;
    if (!at(holder)) return at(response).content ? `the media type ${contentType} is not declared` : undefined;
    if (!at(holder).schema) return undefined;
    const validate = ajv.getSchema(`document${holder}/schema`);
    return validate(body) ? undefined : ajv.errorsText(validate.errors.slice(-2));
  };
}
