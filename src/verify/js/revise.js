// Checks only the calls whose declarations have changed, for `gen --watch`. It leans on the compiler's internals, and
// without it an edit would take three times as long.
/** @import { Diagnostic, SourceFile, Symbol as Member, TypeChecker, TypeElement } from "typescript" */

/**
 * If `text` differs from `file` only inside the declarations of some calls, and the checker accepts their new forms, gives
 * the symbol of each new form by its old declaration. Nothing else in the file depends on what a call's type is.
 * @param {TypeChecker} checker It has accepted `file`.
 * @param {SourceFile} file
 * @param {string} text
 */
export function revise(checker, file, text) {
  const changed = changedDeclarations(file, text);
  if (!changed) return null;
  /** @type {Map<unknown, Member>} */
  const revised = new Map();
  for (const [declaration, source] of changed) {
    const member = checkAlone(checker, file, source);
    if (!member || member.name !== checker.getSymbolAtLocation(declaration.name ?? declaration)?.name) return null;
    revised.set(declaration, member);
  }
  return revised;
}

/**
 * The new source of each declaration that differs, or `null` if anything else does.
 * @param {SourceFile} file
 * @param {string} text
 */
function changedDeclarations(file, text) {
  const declarations = declarationsOfCalls(file);
  /** @type {Map<TypeElement, string>} */
  const changed = new Map();
  // The old text up to `done` has been matched, and what follows it is `shift` further on in the new one.
  let [done, shift] = [0, 0];
  for (const [at, declaration] of declarations.entries()) {
    const { pos, end } = declaration;
    if (text.slice(done + shift, pos + shift) !== file.text.slice(done, pos)) return null;
    if (text.slice(pos + shift, end + shift) !== file.text.slice(pos, end)) {
      const newEnd = text.indexOf(file.text.slice(end, declarations[at + 1]?.end), pos + shift);
      if (newEnd < 0) return null;
      changed.set(declaration, text.slice(pos + shift, newEnd));
      shift = newEnd - end;
    }
    done = end;
  }
  return text.slice(done + shift) === file.text.slice(done) ? changed : null;
}

/**
 * The methods of `Client` and the entries of `Errors`, in the file's order.
 * @param {SourceFile} file
 */
function declarationsOfCalls(file) {
  /** @type {(group: TypeElement) => readonly TypeElement[]} */
  const methodsOf = (group) => (ts.isPropertySignature(group) && group.type && ts.isTypeLiteralNode(group.type) ? group.type.members : []);
  return file.statements.filter(ts.isInterfaceDeclaration).flatMap(({ name, members }) => {
    if (name.text === "Client") return members.flatMap(methodsOf);
    return name.text === "Errors" ? members : [];
  });
}

/**
 * Checks one member of an interface in the scope of `file`. Gives its symbol, unless it has an error or is not one member.
 * @param {TypeChecker} checker
 * @param {SourceFile} file
 * @param {string} source
 */
function checkAlone(checker, file, source) {
  const patch = compiler.parse("revised.d.ts", `interface Revised {${source}}`);
  const [holder] = patch.statements;
  const [member] = ts.isInterfaceDeclaration(holder) ? holder.members : [];
  const isAll = member?.end === patch.text.length - 1 && source.endsWith(";");
  if (!isAll || !member.name) return null;
  return hasErrors(checker, patch, file) ? null : checker.getSymbolAtLocation(member.name);
}

/**
 * The compiler's public API cannot add a file to a checker. It looks a name up through a node's parents, so a file that
 * is given `scope` as its parent sees all that is declared there.
 * @param {TypeChecker} checker
 * @param {SourceFile} patch
 * @param {SourceFile} scope
 */
function hasErrors(checker, patch, scope) {
  /** @typedef {{ getDiagnostics(file: SourceFile): Diagnostic[], getGlobalDiagnostics(): Diagnostic[] }} Checker */
  /** @typedef {{ parseDiagnostics: Diagnostic[], bindDiagnostics: Diagnostic[] }} Bound */
  /** @type {[{ bindSourceFile(file: SourceFile, options: object): void }, Checker, Bound]} */
  const [binder, internal, bound] = Object([ts, checker, patch]);
  binder.bindSourceFile(patch, compiler.options);
  Object.assign(patch, { parent: scope });
  const checked = [internal.getDiagnostics(patch), internal.getDiagnostics(scope), internal.getGlobalDiagnostics()];
  return [bound.parseDiagnostics, bound.bindDiagnostics, ...checked].some((errors) => errors.length > 0);
}
