// Finds a script's entry point: the function that the sandbox must call with the input.
/** @import { Statement } from "typescript" */
/** @import { SourceFile } from "./model.js" */
import { keyText, modifier, nodesOf } from "./syntax.js";

const { DefaultKeyword, ExportKeyword } = ts.SyntaxKind;

/** The variable that holds what `export default` exports. */
export const DEFAULT = "$$default";

/**
 * The entry point's name, or `undefined` if the script has none or calls it itself.
 * @param {SourceFile} file
 */
export function entryOf({ statements }) {
  const functions = statements.flatMap(functionsOf);
  const executable = statements.filter(
    (each) => !(ts.isImportDeclaration(each) || ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each)),
  );
  const candidates = executable.length === 1 ? executable : executable.filter((each) => modifier(each, ExportKeyword));
  const [only, ...others] = new Set(candidates.flatMap(functionsOf));
  const entry =
    statements.map(exportedEntry).find(Boolean) ??
    ["run", "main"].find((name) => functions.includes(name)) ??
    (others.length === 0 ? only : undefined);
  return entry && !reachableNames(statements).has(entry) ? entry : undefined;
}

/**
 * The names that top-level code calls or passes to a call, directly or through the functions that it reaches.
 * @param {readonly Statement[]} statements
 */
function reachableNames(statements) {
  const declarations = new Map(statements.flatMap((each) => functionsOf(each).map((name) => [name, each])));
  const running = new Set(statements.filter((each) => functionsOf(each).length === 0));
  const names = new Set();
  for (const statement of running) {
    const calls = nodesOf(statement).filter(ts.isCallExpression);
    for (const { text } of calls.flatMap((call) => [call.expression, ...call.arguments]).filter(ts.isIdentifier)) {
      names.add(text);
      running.add(declarations.get(text) ?? statement);
    }
  }
  return names;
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
