// Every form that models write, as one async function with the same lines.
/** @import { ImportDeclaration, Node, Statement } from "typescript" */
/** @import { Finding, SourceFile } from "./model.js" */
import { keyText, lineAt, nodesOf, parse } from "./syntax.js";

/** @typedef {[start: number, end: number, text: string]} Edit */

const { DefaultKeyword, ExportKeyword } = ts.SyntaxKind;

/** Holds what `export default` exports. */
const DEFAULT = "$$default";

/** @type {(text: string) => string} */
const lineBreaksOf = (text) => text.replace(/[^\r\n\u2028\u2029]+/g, "");

/**
 * The function gives the script's result, or else a function to call with the input.
 * @param {string} code
 * @param {string} clientName
 * @returns {{ text: string, syntax: Finding[], imports: Finding[] }}
 */
export function asFunction(code, clientName) {
  const file = parse(unwrapped(code));
  // Later errors mostly follow from the first.
  const syntax = file.parseDiagnostics.slice(0, 1).map(({ start, messageText }) => ({
    line: lineAt(file, start),
    message: ts.flattenDiagnosticMessageText(messageText, " "),
  }));
  if (syntax.length > 0) return { text: "", syntax, imports: [] };

  /** @type {Finding[]} */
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

  let text = file.text;
  for (const [start, end, put] of edits.toReversed()) {
    text = text.slice(0, start) + put + lineBreaksOf(text.slice(start, end)) + text.slice(end);
  }
  return { text: `(async function () {${text}\n${entry ? `;return ${entry};` : ""}})`, syntax, imports };
}

/**
 * Takes off a Markdown fence or a `#!` line, and makes a lone function with no name a statement.
 * @param {string} code
 */
function unwrapped(code) {
  const fenced = /^(\s*)(?:```+|~~~+)(?:[\w+-]*(?=\s))?([^]*)$/.exec(code);
  const text = fenced ? fenced[1] + fenced[2].trimEnd().replace(/(?<![`~])(```+|~~~+)$/, "") : code;
  return text.replace(/^(\s*)#!.*/, "$1").replace(/^\s*(?=(async\s+)?function\s*\()/, "$&export default ");
}

/**
 * Whatever its specifier, an import can only give other names to what is already in scope.
 * @param {ImportDeclaration} statement
 * @param {SourceFile} file
 * @param {string} clientName
 * @param {Finding[]} findings
 * @returns {Edit}
 */
function importEdit(statement, file, clientName, findings) {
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
      findings.push({ line: lineAt(file, statement.getStart(file)), message });
    }
  }
  return [statement.getStart(file), statement.end, text];
}

/** @type {(statement: Statement, kind: import("typescript").SyntaxKind) => Node | undefined} */
const modifier = (statement, kind) =>
  ts.canHaveModifiers(statement) ? statement.modifiers?.find((each) => each.kind === kind) : undefined;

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
 * The names of the functions that a statement declares.
 * @param {Statement} statement
 */
function functionsOf(statement) {
  if (ts.isFunctionDeclaration(statement)) return [statement.name?.text ?? DEFAULT];
  if (!ts.isVariableStatement(statement)) return [];
  const isExported = modifier(statement, ExportKeyword);
  const functions = statement.declarationList.declarations.filter(
    ({ name, initializer }) => ts.isFunctionLike(initializer) || (isExported && keyText(name) === "run"),
  );
  return functions.flatMap(({ name }) => keyText(name) ?? []);
}

/**
 * The name of what a statement exports as `run` or by default.
 * @param {Statement} statement
 */
function exportedEntry(statement) {
  if (ts.isExportAssignment(statement))
    return ts.isIdentifier(statement.expression) ? statement.expression.text : DEFAULT;
  if (ts.isExportDeclaration(statement) && statement.exportClause && ts.isNamedExports(statement.exportClause)) {
    const entry = statement.exportClause.elements.find(({ name }) => name.text === "run" || name.text === "default");
    return entry && (entry.propertyName ?? entry.name).text;
  }
  return modifier(statement, DefaultKeyword) && functionsOf(statement)[0];
}

/**
 * The function that the script leaves to be called, if it does not call that itself.
 * @param {SourceFile} file
 */
function entryOf({ statements }) {
  const functions = statements.flatMap(functionsOf);
  const working = statements.filter(
    (each) => !(ts.isImportDeclaration(each) || ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each)),
  );
  const entry =
    statements.map(exportedEntry).find(Boolean) ??
    ["run", "main"].find((name) => functions.includes(name)) ??
    (working.length === 1 ? functions[0] : undefined);
  if (!entry) return undefined;
  const others = statements.filter((statement) => !functionsOf(statement).includes(entry)).flatMap(nodesOf);
  return others.some((node) => ts.isCallExpression(node) && keyText(node.expression) === entry) ? undefined : entry;
}
