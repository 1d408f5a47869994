// Parsing, and helpers for syntax trees.
/** @import { Node, Statement, SyntaxKind } from "typescript" */
/** @import { Internals, SourceFile } from "./model.js" */

export const internals = /** @type {Internals} */ (/** @type {unknown} */ (ts));

let parsed = 0;

/**
 * Parses `text` as a module, so that nothing it declares reaches the global scope.
 * @param {string} text
 * @param {string} [name] A type checker caches by file name, so each script needs a different one.
 */
export function parse(text, name = `/script${++parsed}.ts`) {
  const file = ts.createSourceFile(name, text, {
    languageVersion: ts.ScriptTarget.ESNext,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    setExternalModuleIndicator: (each) => void Object.assign(each, { externalModuleIndicator: true }),
  });
  return /** @type {SourceFile} */ (file);
}

/**
 * `root` and every node below it.
 * @param {Node} root
 */
export function nodesOf(root) {
  const nodes = [root];
  for (const node of nodes) ts.forEachChild(node, (child) => void nodes.push(child));
  return nodes;
}

/** @type {(file: import("typescript").SourceFile, position: number) => number} */
export const lineAt = (file, position) => file.getLineAndCharacterOfPosition(position).line + 1;

/**
 * The text of a literal key, such as `a` or `"a"`.
 * @type {(key: Node | undefined) => string | undefined}
 */
export const keyText = (key) => (key && (ts.isIdentifier(key) || ts.isStringLiteralLike(key)) ? key.text : undefined);

/** @type {(statement: Statement, kind: SyntaxKind) => Node | undefined} */
export const modifier = (statement, kind) =>
  ts.canHaveModifiers(statement) ? statement.modifiers?.find((each) => each.kind === kind) : undefined;

/**
 * The field that `x.a`, `x["a"]` or `x[0]` names.
 * @param {Node} node
 */
export function fieldName(node) {
  if (ts.isPropertyAccessExpression(node)) return keyText(node.name);
  const key = ts.isElementAccessExpression(node) ? node.argumentExpression : undefined;
  return key && (ts.isStringLiteralLike(key) || ts.isNumericLiteral(key)) ? key.text : undefined;
}

/**
 * The `x` of `x.a`, `x[a]`, `x()`, `await x`, `(x)`, `x!` or `...x`.
 * @param {Node} node
 * @returns {Node | undefined}
 */
export function operandOf(node) {
  const isStep =
    ts.isPropertyAccessExpression(node) ||
    ts.isElementAccessExpression(node) ||
    ts.isCallExpression(node) ||
    ts.isAwaitExpression(node) ||
    ts.isParenthesizedExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSpreadElement(node);
  return isStep ? node.expression : undefined;
}

/**
 * The one of `names` that `name` may be a misspelling of.
 * @type {(name: string, names: string[]) => string | undefined}
 */
export const closeName = (name, names) => internals.getSpellingSuggestion(name, names, (each) => each);

/**
 * ` Did you mean ...?`, if one of `names` is close to `name`.
 * @param {string} name
 * @param {string[]} names
 */
export function suggestion(name, names) {
  const close = closeName(name, names);
  return close === undefined ? "" : ` Did you mean \`${close}\`?`;
}
