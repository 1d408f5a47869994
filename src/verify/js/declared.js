// Asks the TypeScript compiler about index.d.ts: its errors, and the calls that it declares.
/** @import { Diagnostic, Program, SourceFile, Type, Statement, Symbol as Member, TypeChecker, TypeReference } from "typescript" */
import { revise } from "./revise.js";
import { ShapeTable } from "./shapes.js";

/** @type {SourceFile} */
let file;
/** @type {Program} */
let program;
/** Whether `file` has been checked, and has no errors. */
let isAccepted = false;
/** The calls that the latest text declares otherwise than `file` does. @type {Map<unknown, Member> | null} */
let revised = null;

/**
 * Parses the declarations, and gives their syntax errors.
 * @param {string} text
 */
export function open(text) {
  revised = isAccepted ? revise(program.getTypeChecker(), file, text) : null;
  if (revised) return [];
  isAccepted = false;
  file = compiler.parse("index.d.ts", text);
  // Comments such as `@ts-nocheck` would hide errors, so make the checker forget those that the parser found.
  Object.assign(file, { checkJsDirective: undefined, commentDirectives: undefined });
  program = compiler.program([file]);
  return program.getSyntacticDiagnostics(file).map(located);
}

/** Everything that `tsc --strict` would report. */
export function check() {
  const message = "these declarations may not add to the globals or to another module";
  const refused = file.statements.filter(isAugmentation).map((each) => ({ message, offset: each.getStart(file) }));
  const errors = [...program.getSemanticDiagnostics(file), ...program.getGlobalDiagnostics()];
  isAccepted = refused.length + errors.length === 0;
  return [...refused, ...errors.map(located)];
}

/** What the module exports as values, and every call of its client with the types of its arguments and replies. */
export function surface() {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(file);
  const values = module ? checker.getPropertiesOfType(checker.getTypeOfSymbol(module)) : [];
  const [create] = values.filter((value) => value.name === "createClient").map(checker.getTypeOfSymbol);
  const client = create?.getCallSignatures()[0]?.getReturnType();

  const errorsSymbol = module && checker.tryGetMemberInModuleExports("Errors", module);
  const errors = errorsSymbol && checker.getDeclaredTypeOfSymbol(errorsSymbol);

  const table = new ShapeTable(checker);
  /** @param {Member} member */
  const typeOf = (member) => checker.getTypeOfSymbol(revised?.get(member.valueDeclaration) ?? member);
  const calls = (client?.getProperties() ?? []).flatMap((group) => {
    const methods = checker.getTypeOfSymbol(group).getProperties();
    // A member that is not a group of calls is listed too, so that it is reported as having no tool.
    if (methods.length === 0) return { name: group.name, args: null, errors: undefined };
    return methods.map((method) => {
      const [name, type] = [`${group.name}.${method.name}`, typeOf(method)];
      const entry = errors?.getProperty(name);
      return {
        name,
        args: argumentsOf(checker, type, table),
        ...repliesOf(checker, type, table),
        errors: entry && table.idOf(typeOf(entry)),
      };
    });
  });
  return {
    values: values.map((value) => value.name),
    clients: values.filter((value) => checker.getTypeOfSymbol(value) === client).map((value) => value.name),
    calls,
    shapes: table.finish(),
  };
}

/**
 * The first parameter of a method, if it has exactly one signature.
 * @param {TypeChecker} checker
 * @param {Type} method
 * @param {ShapeTable} table
 */
function argumentsOf(checker, method, table) {
  const signatures = method.getCallSignatures();
  const parameter = signatures.length === 1 ? signatures[0].parameters[0] : undefined;
  const declaration = parameter?.valueDeclaration;
  if (!parameter || !declaration || !ts.isParameter(declaration)) return null;
  const optional = checker.isOptionalParameter(declaration);
  return { shape: table.idOf(checker.getTypeOfSymbol(parameter), optional), optional };
}

/**
 * The type arguments of what a method returns: `Reply<Result>`, `List<Result, Item>` or `Stream<Result, Event>`.
 * @param {TypeChecker} checker
 * @param {Type} method
 * @param {ShapeTable} table
 */
function repliesOf(checker, method, table) {
  const returned = /** @type {TypeReference | undefined} */ (method.getCallSignatures()[0]?.getReturnType());
  const wrapper = returned?.symbol?.name ?? "";
  if (!returned?.target || !["Reply", "List", "Stream"].includes(wrapper)) return {};
  const [result, each] = checker.getTypeArguments(returned);
  return { result: result && table.idOf(result), event: wrapper === "Stream" && each ? table.idOf(each) : null };
}

/**
 * `declare global` or `declare module "name"`, which could change what any other type means.
 * @param {Statement} statement
 */
function isAugmentation(statement) {
  if (!ts.isModuleDeclaration(statement)) return false;
  return ts.isStringLiteral(statement.name) || (statement.flags & ts.NodeFlags.GlobalAugmentation) !== 0;
}

/** @param {Diagnostic} diagnostic */
function located({ file: source, start, code, messageText }) {
  const message = `${ts.flattenDiagnosticMessageText(messageText, "\n")} (TS${code})`;
  return { message, offset: source === file ? start : null };
}
