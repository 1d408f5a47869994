// The type checker's entry point. It turns a script into JavaScript that can run, or into diagnostics.
/** @import { Diagnostic, Verdict } from "./model.js" */
import { Declarations } from "./declarations.js";
import { asFunction } from "./forms.js";
import { findMisuse } from "./misuse.js";
import { parse } from "./syntax.js";

/** Only the first few diagnostics are reported, to save the model's tokens. */
const MAX_DIAGNOSTICS = 5;

/** @type {Declarations} */
let declarations;
let clientName = "";

/**
 * @param {string} name The name of the SDK's default client.
 * @param {string} scope The declarations that every script sees.
 * @param {(name: string) => string | undefined} declare Gives the text of one of the API's declarations.
 */
export function start(name, scope, declare) {
  clientName = name;
  declarations = new Declarations(scope, declare);
}

/**
 * @param {string} code
 * @returns {Verdict}
 */
export function check(code) {
  const { text, syntax, imports } = asFunction(code, clientName);
  if (syntax.length > 0) return refusal("syntax", syntax);
  const file = parse(text);
  const misuse = [...imports, ...findMisuse(declarations.checkerFor(file), file)];
  return misuse.length > 0 ? refusal("type", misuse) : { runnable: withoutTypes(file) };
}

/**
 * @param {"syntax" | "type"} kind
 * @param {Diagnostic[]} diagnostics
 * @returns {Verdict}
 */
function refusal(kind, diagnostics) {
  const first = diagnostics.toSorted((one, other) => one.line - other.line).slice(0, MAX_DIAGNOSTICS);
  for (const diagnostic of first) diagnostic.message = diagnostic.message.toWellFormed();
  return { refused: { kind, diagnostics: first } };
}

/** @param {import("./model.js").SourceFile} file */
function withoutTypes(file) {
  const CONTAINS_TYPESCRIPT = 1;
  if (!(file.transformFlags & CONTAINS_TYPESCRIPT)) return { code: file.text };
  const { outputText, sourceMapText } = ts.transpileModule(file.text, {
    compilerOptions: { target: ts.ScriptTarget.ESNext, alwaysStrict: false, removeComments: true, sourceMap: true },
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  return { code: outputText, map: sourceMapText };
}
