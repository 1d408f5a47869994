// What the check can rely on: the types that still hold, and where each value comes from.
/** @import { Node, Type, TypeChecker } from "typescript" */
import { Changes } from "./changes.js";
import { partOfClient } from "./declarations.js";
import { fieldName, operandOf } from "./syntax.js";
import { elementOf, isApiType, membersOf, present } from "./types.js";

export class Facts {
  /**
   * @param {TypeChecker} checker
   * @param {Node[]} nodes
   */
  constructor(checker, nodes) {
    this.checker = checker;
    this.changes = new Changes(checker, nodes);
  }

  /**
   * The type of an expression, or `any` where that cannot be relied on.
   * @param {Node} node
   */
  typeOf(node) {
    const { untrusted, retyped } = this.changes;
    // A script's own field may have the name of a group or a method.
    const isRetyped = (/** @type {Node} */ each) =>
      retyped.has(fieldName(each)) && !partOfClient(this.checker.getTypeAtLocation(each));
    const isUntrusted = (/** @type {Node} */ each) => untrusted.has(ts.isIdentifier(each) ? each.text : each) || isRetyped(each);
    if (untrusted.size + retyped.size > 0 && this.#origins(node).some(isUntrusted)) return this.checker.getAnyType();
    return present(this.checker.getTypeAtLocation(node));
  }

  /**
   * Whether the script may have given an object of this type the field `name`.
   * @param {Type} type
   * @param {string} name
   */
  mayHaveAdded(type, name) {
    return this.changes.added.has(name) || this.changes.grown.has(type);
  }

  /**
   * Whether the type of `node` comes from the API's document.
   * @param {Node} node
   */
  isFromApi(node) {
    for (const each of this.#origins(node)) {
      const type = this.checker.getTypeAtLocation(each);
      if (isApiType(this.checker, type)) return true;
      // A primitive or an array comes from the API only if it was read directly from a reply.
      const isBasic = membersOf(type).every(
        (member) => !(member.flags & ts.TypeFlags.Object) || this.checker.isArrayType(member),
      );
      if (!isBasic || ts.isCallExpression(each)) return false;
    }
    return false;
  }

  /**
   * The declaration of the operation whose reply `node` comes from.
   * @param {Node} node
   */
  operationOf(node) {
    const types = this.#origins(node).map((each) => this.checker.getTypeAtLocation(each));
    return types.find((type) => partOfClient(type) === "call")?.symbol.name;
  }

  /** @param {Type} type */
  elementOf(type) {
    return elementOf(this.checker, type);
  }

  /**
   * `node`, followed by the chain of expressions that its value was taken from.
   * @param {Node} node
   */
  #origins(node) {
    const nodes = new Set([node]);
    for (const each of nodes) nodes.add(this.#sourceOf(each) ?? each);
    return [...nodes];
  }

  /**
   * @param {Node} node
   * @returns {Node | undefined}
   */
  #sourceOf(node) {
    if (ts.isIdentifier(node)) return sourceOfVariable(this.checker.getSymbolAtLocation(node)?.valueDeclaration);
    const isPattern = ts.isObjectBindingPattern(node) || ts.isArrayBindingPattern(node);
    return isPattern ? sourceOfVariable(node.parent) : operandOf(node);
  }
}

/**
 * What a variable or a callback's parameter gets its value from, unless the script states its type.
 * @param {Node | undefined} declaration
 * @returns {Node | undefined}
 */
function sourceOfVariable(declaration) {
  const root =
    declaration && ts.isBindingElement(declaration) ? ts.walkUpBindingElementsAndPatterns(declaration) : declaration;
  if (!root || !(ts.isVariableDeclaration(root) || ts.isParameter(root)) || root.type) return undefined;
  const owner = root.parent.parent;
  if (ts.isForOfStatement(owner)) return owner.expression;
  return ts.isParameter(root) && ts.isCallExpression(owner) ? owner.expression : root.initializer;
}
