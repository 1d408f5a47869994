// Finds misuse of the API: an unknown method, a wrong argument or an unknown field. Other type errors are ignored.
/** @import { Node, Type, TypeChecker } from "typescript" */
/** @import { Diagnostic, SourceFile } from "./model.js" */
import { argumentMismatches } from "./arguments.js";
import { partOfClient } from "./declarations.js";
import { Facts } from "./facts.js";
import { closeName, fieldName, keyText, lineAt, nodesOf, operandOf, suggestion } from "./syntax.js";
import { isOpen, membersOf } from "./types.js";

/** @typedef {Omit<Diagnostic, "line"> & { node: Node }} Misuse */

const MAX_FIELDS_LISTED = 60;

/**
 * @param {TypeChecker} checker
 * @param {SourceFile} file
 * @returns {Diagnostic[]}
 */
export function findMisuse(checker, file) {
  const nodes = nodesOf(file);
  const facts = new Facts(checker, nodes);
  const found = nodes.flatMap((node) => misuseAt(facts, node));
  return found.map(({ node, ...diagnostic }) => ({ ...diagnostic, line: lineAt(file, node.getStart(file)) }));
}

/**
 * @param {Facts} facts
 * @param {Node} node
 * @returns {Misuse[]}
 */
function misuseAt(facts, node) {
  if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) {
    const key = ts.isPropertyAccessExpression(node) ? node.name : node.argumentExpression;
    const misuse = checkField(facts, node.expression, fieldName(node), key);
    return misuse.length === 0 || ts.isDeleteExpression(node.parent) || hasFallback(facts, node) ? [] : misuse;
  }
  if (ts.isObjectBindingPattern(node)) {
    const plain = node.elements.filter((element) => !element.dotDotDotToken && !element.initializer);
    const read = plain.filter((element) => !isOnlyOmitted(element));
    return read.flatMap((element) => checkField(facts, node, keyText(element.propertyName ?? element.name), element));
  }
  if (ts.isCallExpression(node)) return checkCall(facts, node);
  if (ts.isForOfStatement(node)) return checkIteration(facts, node.expression, Boolean(node.awaitModifier));
  if (ts.isSpreadElement(node)) return checkIteration(facts, node.expression, false);
  return ts.isArrayBindingPattern(node) ? checkIteration(facts, node, false) : [];
}

/**
 * Whether a field is named only to keep it out of the rest, as `etag` is in `const { etag, ...rest } = reply`.
 * @param {import("typescript").BindingElement} element
 */
function isOnlyOmitted({ name, parent }) {
  if (!ts.isIdentifier(name) || !parent.elements.some((each) => ts.isBindingElement(each) && each.dotDotDotToken)) return false;
  return !nodesOf(name.getSourceFile()).some((node) => node !== name && ts.isIdentifier(node) && node.text === name.text);
}

/**
 * Checks the read of a field. In a union one member with the field is enough, since scripts need not narrow types.
 * @param {Facts} facts
 * @param {Node} holder
 * @param {string | undefined} name
 * @param {Node} node
 * @returns {Misuse[]}
 */
function checkField(facts, holder, name, node) {
  if (name === undefined) return [];
  const { checker } = facts;
  const type = facts.typeOf(holder);
  const hasField = (/** @type {Type} */ member) => {
    const apparent = checker.getApparentType(member);
    const rest = /^\d+$/.test(name) ? apparent.getNumberIndexType() : undefined;
    const isDeclared = checker.getPropertyOfType(apparent, name) || rest || apparent.getStringIndexType();
    return isDeclared || isOpen(member) || facts.mayHaveAdded(member, name);
  };
  if (membersOf(type).some(hasField) || !facts.isFromApi(holder)) return [];

  const part = partOfClient(type);
  if (part === "client" || part === "group") return [{ node, message: "", about: type.symbol.name, lacks: name }];
  const what = part ? "An operation" : `\`${checker.typeToString(type)}\``;
  const advice = part ? " Call it, and await the reply." : adviceOnField(facts, type, name);
  return [{ node, message: `${what} has no field \`${name}\`.${advice}`, about: facts.operationOf(holder) }];
}

/**
 * Whether the read of an unknown field is one guess among several at a value's shape, of which another is right, as in
 * `page.items ?? page.data` or `tag.name ?? tag`. A misspelling of a third field is no guess.
 * @param {Facts} facts
 * @param {import("typescript").AccessExpression} read
 */
function hasFallback(facts, read) {
  const holder = read.expression;
  /** @type {Node} */
  let choice = read;
  while (isChoice(choice.parent)) choice = choice.parent;
  const others = alternativesOf(choice);
  const fields = others.filter((other) => operandOf(other)?.getText() === holder.getText()).map(fieldName);
  const type = facts.typeOf(holder);
  const names = membersOf(type).flatMap((member) => member.getProperties().map(({ name }) => name));
  const close = closeName(fieldName(read) ?? "", names);
  if (close !== undefined) return fields.includes(close);
  const isWhole = others.some((other) => other.getText() === holder.getText());
  const isPlain = (/** @type {Type} */ member) => facts.elementOf(member) || !(member.flags & ts.TypeFlags.Object);
  return names.some((name) => fields.includes(name)) || (isWhole && membersOf(type).some(isPlain));
}

/** @type {(node: Node) => node is import("typescript").BinaryExpression} */
function isChoice(node) {
  return ts.isBinaryExpression(node) && ["??", "||"].includes(node.operatorToken.getText());
}

/** @type {(node: Node) => Node[]} */
function alternativesOf(node) {
  return isChoice(node) ? [node.left, node.right].flatMap(alternativesOf) : [node];
}

/**
 * @param {Facts} facts
 * @param {Type} type
 * @param {string} name
 */
function adviceOnField(facts, type, name) {
  if (type.getProperty("withResponse")) return " Await it first.";
  if (facts.elementOf(type)) return " It is the array itself.";
  const objects = membersOf(type).filter((member) => member.flags & ts.TypeFlags.StructuredType);
  const keys = [...new Set(objects.flatMap((member) => member.getProperties().map((field) => field.name)))];
  const names = keys.filter((key) => !key.startsWith("__@"));
  if (names.length === 0) return "";
  const listed = names.slice(0, MAX_FIELDS_LISTED).join(", ") + (names.length > MAX_FIELDS_LISTED ? ", …" : "");
  return `${suggestion(name, names)} It has: ${listed}. To read a field that the API does not document, cast to \`any\`.`;
}

/**
 * @param {Facts} facts
 * @param {import("typescript").CallExpression} call
 * @returns {Misuse[]}
 */
function checkCall(facts, call) {
  const callee = facts.typeOf(call.expression);
  const part = partOfClient(callee);
  if (!part) return [];
  const about = callee.symbol.name;
  if (part !== "call") return [{ node: call, message: "", about, lacks: "" }];
  return argumentMismatches(facts, call, callee.getCallSignatures()[0]).map((mismatch) => ({ ...mismatch, about }));
}

/**
 * @param {Facts} facts
 * @param {Node} node The value that is looped over, spread, or destructured as an array.
 * @param {boolean} isAwaited
 * @returns {Misuse[]}
 */
function checkIteration(facts, node, isAwaited) {
  const { checker } = facts;
  const type = facts.typeOf(node);
  const offers = (/** @type {string} */ symbol) =>
    membersOf(type).some(
      (member) => isOpen(member) || member.getApparentProperties().some(({ name }) => name.startsWith(`__@${symbol}@`)),
    );
  if (offers("iterator") || (isAwaited && offers("asyncIterator")) || !facts.isFromApi(node)) return [];
  let advice = " Loop over one of its fields, or use `for await` on a List without awaiting it.";
  if (type.getProperty("withResponse")) advice = offers("asyncIterator") ? " Use `for await` or `.all()`." : " Await it first.";
  return [
    {
      node,
      message: `\`${checker.typeToString(type)}\` cannot be looped over.${advice}`,
      about: facts.operationOf(node),
    },
  ];
}
