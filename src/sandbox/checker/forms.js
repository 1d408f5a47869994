// Rewrites each form of script (statements, a module, a lone function) as one async function, keeping its line numbers.
/** @import { ImportDeclaration, Node, Statement } from "typescript" */
/** @import { Diagnostic, SourceFile } from "./model.js" */
import { DEFAULT, entryOf } from "./entry.js";
import { keyText, lineAt, modifier, nodesOf, parse } from "./syntax.js";

/** @typedef {[start: number, end: number, text: string]} Edit */

const { DefaultKeyword, ExportKeyword } = ts.SyntaxKind;

/** The space and comments that start a script, if a function with no name follows. */
const BEFORE_NAMELESS_FUNCTION = /^(?:\s|\/\/.*[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?=(async\s+)?function\s*\()/;

/** The compiler's errors for `0644`, `"\033"`, `"\8"` and `09`, all of which V8 runs. */
const LEGACY_OCTALS = new Set([1121, 1487, 1488, 1489]);

/** @type {(text: string) => string} */
const lineBreaksOf = (text) => text.replace(/[^\r\n\u2028\u2029]+/g, "");

/**
 * Wraps a script in a function that returns its result, or else its entry point.
 * @param {string} code
 * @param {string} clientName
 * @returns {{ text: string, syntax: Diagnostic[], imports: Diagnostic[] }}
 */
export function asFunction(code, clientName) {
  const file = parse(unwrapped(code));
  const errors = file.parseDiagnostics.filter(({ code: number }) => !LEGACY_OCTALS.has(number));
  // Later errors mostly follow from the first.
  const syntax = errors.slice(0, 1).map(({ start, messageText }) => ({
    line: lineAt(file, start),
    message: ts.flattenDiagnosticMessageText(messageText, " "),
  }));
  if (syntax.length > 0) return { text: "", syntax, imports: [] };

  /** @type {Diagnostic[]} */
  const imports = [];
  const edits = file.statements.flatMap((statement) =>
    ts.isImportDeclaration(statement)
      ? [importEdit(statement, file, clientName, imports)]
      : exportEdits(statement, file),
  );
  const entry = entryOf(file);
  const last = file.statements.findLast((statement) => !ts.isEmptyStatement(statement));
  if (!entry && last && ts.isExpressionStatement(last))
    edits.push([last.getStart(file), last.getStart(file), "return "]);
  edits.push(...bigintEdits(file));

  let text = file.text;
  for (const [start, end, put] of edits.toSorted(([one], [other]) => one - other).toReversed()) {
    text = text.slice(0, start) + put + lineBreaksOf(text.slice(start, end)) + text.slice(end);
  }
  return { text: `(async function () {${text}\n${entry ? `;return ${entry};` : ""}})`, syntax, imports };
}

/**
 * Removes a Markdown fence or a `#!` line, and turns a leading anonymous function into a default export.
 * @param {string} code
 */
function unwrapped(code) {
  const fenced = /^(\s*)(?:```+|~~~+)(?:[\w+-]*(?=\s))?([^]*)$/.exec(code);
  const text = fenced ? fenced[1] + fenced[2].trimEnd().replace(/(?<![`~])(```+|~~~+)$/, "") : code;
  return text.replace(/^(\s*)#!.*/, "$1").replace(BEFORE_NAMELESS_FUNCTION, "$&export default ");
}

/**
 * Replaces an import with constants. Whatever its specifier, an import can only alias what is already in scope.
 * @param {ImportDeclaration} statement
 * @param {SourceFile} file
 * @param {string} clientName
 * @param {Diagnostic[]} diagnostics
 * @returns {Edit}
 */
function importEdit(statement, file, clientName, diagnostics) {
  const offered = [clientName, "api", "ApiError", "createClient", "configure"];
  const clause =
    statement.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword ? undefined : statement.importClause;
  const bindings = clause?.namedBindings;
  /** @type {[imported: string, local: string][]} */
  const names = [];
  if (clause?.name) names.push([/^(client|sdk)$/.test(clause.name.text) ? "api" : clause.name.text, clause.name.text]);
  if (bindings && ts.isNamedImports(bindings)) {
    for (const { isTypeOnly, propertyName, name } of bindings.elements) {
      if (!isTypeOnly) names.push([(propertyName ?? name).text, name.text]);
    }
  }
  let text = bindings && ts.isNamespaceImport(bindings) ? `const ${bindings.name.text} = $$sdk;` : ";";
  for (const [imported, local] of names) {
    if (offered.includes(imported)) {
      text += `const ${local} = $$sdk.${imported};`;
    } else if (!/^[A-Z]/.test(imported)) {
      // A name with a capital is a type, or a global such as `URL`.
      const message = `\`${imported}\` cannot be imported: a script has no modules but the client, \`${clientName}\` or \`api\`.`;
      diagnostics.push({ line: lineAt(file, statement.getStart(file)), message });
    }
  }
  return [statement.getStart(file), statement.end, text];
}

/**
 * @param {Statement} statement
 * @param {SourceFile} file
 * @returns {Edit[]}
 */
function exportEdits(statement, file) {
  const start = statement.getStart(file);
  if (ts.isExportDeclaration(statement)) return [[start, statement.end, ";"]];
  if (ts.isExportAssignment(statement)) return [[start, statement.expression.pos, `;const ${DEFAULT} =`]];
  const isDefault = modifier(statement, DefaultKeyword);
  const keyword = isDefault ?? modifier(statement, ExportKeyword);
  if (!keyword) return [];
  const isNamed = keyText(
    ts.getNameOfDeclaration(/** @type {import("typescript").DeclarationStatement} */ (statement)),
  );
  if (!isDefault || isNamed) return [[start, keyword.end, ";"]];
  return [
    [start, keyword.end, `;const ${DEFAULT} =`],
    [statement.end, statement.end, ";"],
  ];
}

/**
 * Turns each integer literal that would lose digits, such as a long id, into a bigint, unless it is used in arithmetic.
 * @param {SourceFile} file
 * @returns {Edit[]}
 */
function bigintEdits(file) {
  if (!/[\d_]{16}/.test(file.text)) return [];
  const nodes = nodesOf(file);
  const operands = new Set(nodes.flatMap(numericOperands));
  const long = nodes.filter((node) => ts.isNumericLiteral(node) && losesDigits(node.getText(file).replaceAll("_", "")));
  return long.filter((node) => !operands.has(node)).map(({ end }) => [end, end, "n"]);
}

/** @param {string} literal */
function losesDigits(literal) {
  const kept = Number(literal).toExponential().replace(/\.|e.*/g, "");
  return /^[1-9]\d+$/.test(literal) && kept !== literal.replace(/0+$/, "");
}

/**
 * The operands of arithmetic, or of a function of `Math`, among which a bigint would throw.
 * @param {Node} node
 * @returns {readonly Node[]}
 */
function numericOperands(node) {
  if (ts.isBinaryExpression(node)) {
    return /^([-+*/%^]|[&|]=?$)/.test(ts.tokenToString(node.operatorToken.kind) ?? "") ? [node.left, node.right] : [];
  }
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return [];
  return keyText(node.expression.expression) === "Math" ? node.arguments : [];
}
