// Types as lists of fields, each with its description and limits. Nested fields are made when they are opened.
/** @import { Field, Schema, SchemaId } from "./model.js" */
/** @import { Child } from "./dom.js" */
import { counted, data } from "./data.js";
import { code, disclosure, element, link, prose, tag } from "./dom.js";

/** A type's label spells out no more alternatives, or levels, than this. */
const MAX_IN_LABEL = 4;
/** More values than this are listed only on request. */
const MAX_OPEN_VALUES = 12;

/**
 * Whether an alternative is `null` or a constant such as `""`, of which its union's label says all.
 * @type {(schema: Schema) => boolean}
 */
const isBareConstant = ({ kind, values, description }) => kind === "null" || (values?.length === 1 && !description);

/**
 * A schema, and then those that it stands for: a name's type, and a union's one alternative that is no constant.
 * @param {SchemaId} id
 */
function layers(id) {
  const found = new Set([data.schemas[id]]);
  for (const { kind, named, members = [] } of found) {
    const others = members.filter((member) => !isBareConstant(data.schemas[member]));
    if (named !== undefined) found.add(data.schemas[data.types[named][1]]);
    else if (kind === "union" && others.length === 1 && members.length <= MAX_IN_LABEL) found.add(data.schemas[others[0]]);
  }
  return [...found];
}

/** @type {(id: SchemaId) => Schema} */
export const resolve = (id) => layers(id).at(-1) ?? data.schemas[id];

/** @type {(id: SchemaId) => string | undefined} */
export function exampleOf(id) {
  const { named } = data.schemas[id];
  return data.examples[id] ?? (named === undefined ? undefined : data.examples[data.types[named][1]]);
}

/**
 * What is left of a schema once arrays and maps are looked through.
 * @param {SchemaId} id
 */
function innermost(id) {
  const found = new Set([resolve(id)]);
  for (const { rest, fields, members } of found) if (rest !== undefined && !fields && !members) found.add(resolve(rest));
  return [...found].at(-1) ?? resolve(id);
}

/** @type {(values: string[]) => boolean} */
const fitsInLabel = (values) => values.length === 1 || (values.length <= MAX_IN_LABEL && values.join("").length <= 44);

/** @type {(labels: Child[][], separator: string) => Child[]} */
const joined = (labels, separator) => labels.flatMap((parts, at) => (at > 0 ? [separator, ...parts] : parts));

/** @type {(parts: Child[]) => string} */
const textOf = (parts) => parts.map((part) => (part instanceof Node ? part.textContent : part)).join("");

/**
 * A type in a few words, in which each exported name is a link.
 * @type {(id: SchemaId, depth?: number) => Child[]}
 */
export function typeLabel(id, depth = 0) {
  const { kind, named, values, fields, members = [], rest } = data.schemas[id];
  if (named !== undefined && data.types[named][2]) return [link(`#/types/${data.types[named][0]}`, data.types[named][0])];
  if (depth > MAX_IN_LABEL) return ["…"];
  const inner = (/** @type {SchemaId} */ each) => typeLabel(each, depth + 1);
  if (named !== undefined) return inner(data.types[named][1]);
  if (values) return [fitsInLabel(values) ? values.join(" | ") : [...new Set(values.map((value) => typeof JSON.parse(value)))].join(" | ")];
  if (kind === "union") {
    const distinct = [...new Map(members.map(inner).map((parts) => [textOf(parts), parts])).values()];
    return joined(distinct.length > MAX_IN_LABEL ? [...distinct.slice(0, MAX_IN_LABEL - 1), ["…"]] : distinct, " | ");
  }
  if (kind === "tuple") return members.length > MAX_IN_LABEL ? [kind] : ["[", ...joined(members.map(inner), ", "), rest === undefined ? "]" : ", …]"];
  if (rest === undefined || fields) return [kind];
  const item = inner(rest);
  if (kind === "object") return data.schemas[rest].kind === "unknown" ? [kind] : ["Record<string, ", ...item, ">"];
  return textOf(item).includes(" | ") ? ["(", ...item, ")[]"] : [...item, "[]"];
}

/**
 * A schema's description, limits and values, and the way to what is inside it.
 * @type {(id: SchemaId, isOpen?: boolean) => Child[]}
 */
export function schemaDetails(id, isOpen = false) {
  const facts = new Map(layers(id).toReversed().flatMap((layer) => layer.facts ?? []));
  const inner = innermost(id);
  const { values } = inner;
  const chips = () => element("p", "facts", element("span", "", "one of"), values?.map(code));
  const isInLabel = values && textOf(typeLabel(id)).includes(values.join(" | "));
  const [summary, count, rows] = insides(inner);
  return [
    prose(layers(id).find((layer) => layer.description)?.description),
    facts.size > 0 && element("p", "facts", Array.from(facts, ([keyword, value]) => element("span", "", `${keyword} `, code(value)))),
    values && !isInLabel && (values.length > MAX_OPEN_VALUES ? disclosure(counted(values.length, "value"), chips) : chips()),
    count > 0 && (isOpen ? rows() : disclosure(counted(count, summary), rows)),
  ];
}

/** @type {(schema: Schema) => [noun: string, count: number, rows: () => HTMLElement]} */
function insides({ kind, fields = [], members = [], rest }) {
  if (kind === "union") {
    const hasMore = (/** @type {Schema} */ each) => each.description || each.facts || each.values || each.fields || each.members || each.rest !== undefined;
    const rows = () => element("ul", "fields", members.map((member) => fieldRow(member, variantName(member))));
    return ["alternative", members.length > MAX_IN_LABEL || members.flatMap(layers).some(hasMore) ? members.length : 0, rows];
  }
  const listed = fields.length + members.length;
  const hasRest = listed > 0 && rest !== undefined && data.schemas[rest].kind !== "unknown";
  const rows = () => [...fields.map(namedRow), ...members.map((member, at) => fieldRow(member, `[${at}]`)), hasRest && fieldRow(rest, "[any other]")];
  return [kind === "tuple" ? "item" : "field", listed, () => element("ul", "fields", rows())];
}

/**
 * What tells an alternative from the others, such as `kind: "print"`.
 * @param {SchemaId} id
 */
function variantName(id) {
  const constant = resolve(id).fields?.find(([, schema]) => resolve(schema).values?.length === 1);
  return constant ? `${constant[0]}: ${resolve(constant[1]).values?.[0]}` : "";
}

/** @type {(id: SchemaId, name: string, ...tags: Child[]) => HTMLElement} */
export function fieldRow(id, name, ...tags) {
  const isDeprecated = layers(id).some((layer) => layer.deprecated);
  const head = [name && element("b", "", name), element("span", "type", typeLabel(id)), ...tags, isDeprecated && tag("deprecated", "amber")];
  return element("li", "", element("p", "head", head), schemaDetails(id));
}

/** @type {(field: Field) => HTMLElement} */
export const namedRow = ([name, id, isRequired, location]) =>
  fieldRow(id, name, location && tag(location), element("span", isRequired ? "required" : "optional", isRequired ? "required" : "optional"));
