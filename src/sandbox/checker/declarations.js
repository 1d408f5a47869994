// The API's types, parsed one at a time when a check first needs them, so that no check depends on the API's size.
// Each declaration is its own source file, outside any program. Its table of local names loads the others on demand.
/** @import { CompilerOptions, Symbol as TypeSymbol, Type, TypeChecker } from "typescript" */
/** @import { SourceFile } from "./model.js" */
import { internals, parse } from "./syntax.js";

/** @type {CompilerOptions} */
const OPTIONS = { ...compiler.options, useUnknownInCatchVariables: false };

const FOLDER = "/api/";

/** A type checker is slow to create but never frees a script, so it is replaced after this much text. */
const CHARACTERS_PER_CHECKER = 100_000;
/** The fixed cost of a script, counted on top of its text. */
const CHARACTERS_PER_SCRIPT = 200;

export class Declarations {
  /** @type {Map<string, TypeSymbol>} */
  #known;
  #declare;
  #checker = newChecker();
  #checked = 0;

  /**
   * @param {string} scope
   * @param {(name: string) => string | undefined} declare
   */
  constructor(scope, declare) {
    this.#declare = declare;
    this.#known = new Map(this.#load("scope", scope));
  }

  /**
   * Binds `script` so that it sees the API's types, and gives a type checker for it.
   * @param {SourceFile} script
   */
  checkerFor(script) {
    if (this.#checked > CHARACTERS_PER_CHECKER) [this.#checker, this.#checked] = [newChecker(), 0];
    this.#checked += script.text.length + CHARACTERS_PER_SCRIPT;
    const checker = this.#checker;
    // Globals win over the API's types, so `Error` stays the built-in one even if the API has a type of that name.
    bind(script, (name) =>
      checker.resolveName(name, undefined, ts.SymbolFlags.All, false) ? undefined : this.#find(name),
    );
    return checker;
  }

  /** @param {string} name */
  #find(name) {
    if (!this.#known.has(name)) {
      const text = this.#declare(name);
      const symbol = text ? this.#load(name, text).get(name) : undefined;
      if (symbol) this.#known.set(name, symbol);
    }
    return this.#known.get(name);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #load(name, text) {
    const file = parse(text, `${FOLDER}${name}.d.ts`);
    bind(file, (wanted) => this.#find(wanted));
    return file.symbol.exports;
  }
}

/** @returns {TypeChecker} */
function newChecker() {
  return compiler.program([], OPTIONS).getTypeChecker();
}

/**
 * @param {SourceFile} file
 * @param {(name: string) => TypeSymbol | undefined} find Resolves the names that the file does not declare.
 */
function bind(file, find) {
  internals.bindSourceFile(file, OPTIONS);
  const declared = new Map(file.locals);
  file.locals.get = (name) => declared.get(name) ?? find(name);
}

/** @type {(type: Type) => string} */
const fileOf = (type) => type.symbol?.declarations?.[0]?.getSourceFile().fileName ?? "";

/** @type {(type: Type) => boolean} */
export const isDeclaredByApi = (type) => fileOf(type).startsWith(FOLDER);

/** @type {(type: Type) => boolean} */
export const isBuiltIn = (type) => fileOf(type).startsWith("/lib");

/**
 * Which part of the client `type` is, if any, by the names that declarations.rs gives them.
 * @param {Type} type
 * @returns {"client" | "group" | "call" | undefined}
 */
export function partOfClient(type) {
  const name = isDeclaredByApi(type) ? type.symbol.name : "";
  if (name === "Client") return "client";
  if (name.startsWith("$$group")) return "group";
  return name.startsWith("$$call") ? "call" : undefined;
}
