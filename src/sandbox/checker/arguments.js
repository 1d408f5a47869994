// Finds arguments that cannot be right. TypeScript asks whether a value always fits its type, but this asks whether it
// might, so a `string` passes for `"open" | "closed"`. The host validates the actual value before anything is sent.
/** @import { CallExpression, Node, Signature, Type } from "typescript" */
/** @import { Facts } from "./facts.js" */
import { isBuiltIn, isDeclaredByApi } from "./declarations.js";
import { keyText, suggestion } from "./syntax.js";
import { isAnyValue, isOpen, membersOf, outline, present } from "./types.js";

/**
 * @typedef {object} Value
 * @property {Type} type
 * @property {Node} node The value's expression, or else the nearest one that contains the value.
 * @property {string} path
 * @property {number} depth How many fields or elements deep in `node` the value is.
 *
 * @typedef {{ node: Node, message: string }} Mismatch
 */

const { SymbolFlags, TypeFlags } = ts;

/** How deep types are compared. They can be recursive, and a reply's type can reach most of an API. */
const MAX_DEPTH = 2;
const NUMERIC = TypeFlags.NumberLike | TypeFlags.BigIntLike;

/**
 * @param {Facts} facts
 * @param {CallExpression} call
 * @param {Signature} signature
 * @returns {Mismatch[]}
 */
export function argumentMismatches(facts, call, { parameters }) {
  const given = call.arguments;
  if (given.some(ts.isSpreadElement)) return [];
  const types = parameters.map((parameter) => facts.checker.getTypeOfSymbol(parameter));
  if (given.length === 0)
    return missingKeys(types[0], { type: types[0], node: call, path: "args", depth: 0 }, new Map());
  const values = given.slice(0, types.length).map((node, at) => valueOf(facts, node, parameters[at].name));
  if (given.length > types.length || (given.length > 1 && !membersOf(values[0].type).some(mayBeObject))) {
    return [{ node: call, message: "The arguments go in one object." }];
  }
  return values.flatMap((value, at) => mismatchesOf(facts, value, types[at]));
}

/** @type {(type: Type) => boolean} */
const mayBeObject = (type) => isOpen(type) || Boolean(type.flags & TypeFlags.StructuredType);

/** @type {(facts: Facts, node: Node, path: string) => Value} */
const valueOf = (facts, node, path) => ({ type: facts.typeOf(node), node, path, depth: 0 });

/**
 * Gives no mismatches if any member of the value's type might fit any member of `wanted`.
 * @param {Facts} facts
 * @param {Value} value
 * @param {Type} wanted
 * @returns {Mismatch[]}
 */
function mismatchesOf(facts, value, wanted) {
  if (value.type === wanted || value.depth > MAX_DEPTH || wanted.flags & (TypeFlags.Any | TypeFlags.Unknown)) return [];
  /** @type {Mismatch[] | undefined} */
  let fewest;
  for (const type of membersOf(value.type)) {
    for (const member of membersOf(wanted)) {
      const mismatches = mismatchesWithin(facts, { ...value, type }, member);
      if (mismatches?.length === 0) return [];
      if (mismatches && mismatches.length < (fewest?.length ?? Infinity)) fewest = mismatches;
    }
  }
  if (fewest) return fewest;
  const is = facts.checker.typeToString(present(value.type));
  const must = outline(facts.checker, wanted);
  const advice = value.type.getProperty("then") ? " Await it first." : "";
  return [{ node: value.node, message: `\`${value.path}\` must be \`${must}\`, not \`${is}\`.${advice}` }];
}

/**
 * The mismatches inside a value, or `undefined` if it is the wrong kind of value altogether. Neither type is a union.
 * @param {Facts} facts
 * @param {Value} value
 * @param {Type} wanted
 * @returns {Mismatch[] | undefined}
 */
function mismatchesWithin(facts, value, wanted) {
  const { type, node, path, depth } = value;
  const isLiteral = depth === 0 && ts.isObjectLiteralExpression(node);
  // Spreading `any` into an object literal types all of it as `any`, but its other keys can still be checked.
  if ((isOpen(type) || isAnyValue(type)) && !isLiteral) return [];
  if (!mayBeObject(type)) return mayEqual(facts, type, wanted) ? [] : undefined;
  if (type.getProperty("then")?.flags === SymbolFlags.Method) return undefined;

  const [element, wantedElement] = [facts.elementOf(type), facts.elementOf(wanted)];
  if (element) {
    if (!wantedElement) return undefined;
    if (depth > 0 || !ts.isArrayLiteralExpression(node)) {
      return mismatchesOf(facts, { type: element, node, path: `${path}[]`, depth: depth + 1 }, wantedElement);
    }
    return node.elements.flatMap((item, at) => mismatchesOf(facts, valueOf(facts, item, `${path}[${at}]`), wantedElement));
  }
  // Dates, sets, bytes and the like are converted before they are sent, so their own type proves nothing.
  if (isBuiltIn(type) || type.getProperty("toJSON")) return [];
  return mayBeObject(wanted) && !isOpen(wanted) && !wantedElement && !isBuiltIn(wanted)
    ? objectMismatches(facts, value, wanted)
    : undefined;
}

/**
 * @param {Facts} facts
 * @param {Type} type A primitive.
 * @param {Type} wanted
 */
function mayEqual({ checker }, type, wanted) {
  if (type.flags & TypeFlags.BooleanLike) return checker.isTypeAssignableTo(type, wanted);
  const isSameKind = [TypeFlags.StringLike, NUMERIC].some((kind) => type.flags & kind && wanted.flags & kind);
  const areKnown = (type.isStringLiteral() || type.isNumberLiteral()) && wanted.isLiteral();
  return areKnown ? type.value === wanted.value : isSameKind;
}

/**
 * @param {Facts} facts
 * @param {Value} value
 * @param {Type} wanted
 * @returns {Mismatch[]}
 */
function objectMismatches(facts, value, wanted) {
  const { fields, isComplete } = fieldsOf(facts, value);
  const names = wanted.getProperties().map(({ name }) => name);
  const rest = wanted.getStringIndexType();
  /** @type {Mismatch[]} */
  const inValues = [];
  /** @type {Mismatch[]} */
  const inKeys = [];
  for (const [name, field] of fields) {
    const declared = names.includes(name) && wanted.getProperty(name);
    const type = declared ? facts.checker.getTypeOfSymbol(declared) : rest;
    if (type && (declared || !(type.flags & TypeFlags.Never))) {
      inValues.push(...mismatchesOf(facts, field, type));
    } else if (field.depth === 0 || value.path === "args") {
      // In a nested object, an unknown key is a mistake only in a literal, since a script may pass on a whole reply.
      const advice = suggestion(name, names) || placeOfKey(facts, wanted, name);
      inKeys.push({ node: field.node, message: `\`${value.path}\` has no key \`${name}\`.${advice}` });
    }
  }
  if (isComplete) inKeys.push(...missingKeys(wanted, value, fields));
  // The signature that follows a message shows the keys of `args`, but only the names of the types inside.
  if (inKeys.length > 0 && value.path !== "args") inKeys[0].message += ` It is \`${outline(facts.checker, wanted)}\`.`;
  return [...inKeys, ...inValues];
}

/**
 * Names the object that has a key which was given beside it, as is often the case with a request's `body`.
 * @param {Facts} facts
 * @param {Type} wanted
 * @param {string} key
 */
function placeOfKey({ checker }, wanted, key) {
  const hasKey = (/** @type {Type} */ type) => isDeclaredByApi(type) && type.getProperty(key);
  const holders = wanted.getProperties().filter((field) => membersOf(checker.getTypeOfSymbol(field)).some(hasKey));
  return holders.length === 1 ? ` It goes in \`${holders[0].name}\`.` : "";
}

/**
 * @param {Type} wanted
 * @param {Value} value
 * @param {Map<string, Value>} fields
 * @returns {Mismatch[]}
 */
function missingKeys(wanted, { node, path }, fields) {
  const missing = wanted
    .getProperties()
    .filter(({ name, flags }) => !(flags & SymbolFlags.Optional) && !fields.has(name));
  const names = missing.map(({ name }) => `\`${name}\``).join(", ");
  return missing.length > 0 ? [{ node, message: `\`${path}\` lacks ${names}.` }] : [];
}

/**
 * The fields that an object is sure to have, and whether it can have no others.
 * @param {Facts} facts
 * @param {Value} value
 * @returns {{ fields: Map<string, Value>, isComplete: boolean }}
 */
function fieldsOf(facts, { type, node, path, depth }) {
  /** @type {Map<string, Value>} */
  const fields = new Map();
  if (depth > 0 || !ts.isObjectLiteralExpression(node)) {
    if (isOpen(type) || type.isUnion()) return { fields, isComplete: false };
    const { written, grown } = facts.changes;
    const isCertain = (/** @type {import("typescript").Symbol} */ { name, flags }) =>
      !(flags & (SymbolFlags.Optional | SymbolFlags.Method | SymbolFlags.Accessor)) && !written.has(name);
    const all = type.getProperties();
    for (const field of all.filter(isCertain)) {
      fields.set(field.name, {
        type: facts.checker.getTypeOfSymbol(field),
        node,
        path: `${path}.${field.name}`,
        depth: depth + 1,
      });
    }
    const mayGrow = written.size + grown.size > 0 || type.getStringIndexType();
    return { fields, isComplete: fields.size === all.length && !mayGrow };
  }
  let isComplete = true;
  for (const property of node.properties) {
    const name = keyText(property.name);
    if (ts.isSpreadAssignment(property)) {
      const spread = fieldsOf(facts, valueOf(facts, property.expression, path));
      for (const [key, field] of spread.fields) fields.set(key, field);
      isComplete &&= spread.isComplete;
    } else if (name !== undefined && !ts.isFunctionLike(property)) {
      fields.set(
        name,
        valueOf(facts, ts.isPropertyAssignment(property) ? property.initializer : property.name, `${path}.${name}`),
      );
    } else {
      isComplete = false;
    }
  }
  return { fields, isComplete };
}
