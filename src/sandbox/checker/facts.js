// Tracks which of a script's inferred types can be trusted. Plain JavaScript may add fields to an object or store any
// value in a variable, and the check must not refuse a script over a type that no longer holds.
/** @import { BindingElement, CallExpression, Node, ParameterDeclaration, Type, TypeChecker, VariableDeclaration } from "typescript" */
import { isDeclaredByApi, partOfClient } from "./declarations.js";
import { fieldName, keyText, nodesOf } from "./syntax.js";

const { TypeFlags, SyntaxKind } = ts;

const OPEN = TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Never | TypeFlags.Instantiable | TypeFlags.NonPrimitive;
const NULLISH = TypeFlags.Null | TypeFlags.Undefined;
const INSERTING_METHODS = new Set(["push", "unshift", "splice", "concat", "add", "set"]);

/**
 * Removes `null` and `undefined` from a union. The check never refuses a script because a value may be missing.
 * @type {(type: Type) => Type}
 */
export const present = (type) => (type.isUnion() ? type.getNonNullableType() : type);

/** @param {Type} type */
export function membersOf(type) {
  const rest = present(type);
  return rest.isUnion() ? rest.types : [rest];
}

/**
 * Whether `type` says too little about a value for any use of it to be wrong.
 * @type {(type: Type) => boolean}
 */
export const isOpen = (type) => Boolean(type.flags & (OPEN | NULLISH) && !(type.flags & TypeFlags.StringLike));

export class Facts {
  /**
   * The fields that the script itself writes or deletes, on any object.
   * @type {Set<string | undefined>}
   */
  written = new Set();
  /**
   * The fields that the script may have added to a reply.
   * @type {Set<string | undefined>}
   */
  added = new Set();
  /** Whether the script writes fields with computed names. */
  writesAnyField = false;
  /**
   * The variables, by name, and the expressions that may hold something other than their type says.
   * @type {Set<string | Node>}
   */
  #untrusted = new Set();

  /**
   * @param {TypeChecker} checker
   * @param {Node[]} nodes
   */
  constructor(checker, nodes) {
    this.checker = checker;
    for (const node of nodes) {
      if (ts.isBinaryExpression(node) && isAssignment(node.operatorToken.kind)) this.#assign(node.left, node.right);
      else if (ts.isDeleteExpression(node)) this.written.add(fieldName(node.expression));
      else if (ts.isCallExpression(node)) this.#call(node);
      else if (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node)) this.#declare(node);
    }
  }

  /**
   * The type of an expression, or `any` where that cannot be relied on.
   * @param {Node} node
   */
  typeOf(node) {
    const isUntrusted = (/** @type {Node} */ each) => this.#untrusted.has(ts.isIdentifier(each) ? each.text : each);
    if (this.#untrusted.size > 0 && this.#origins(node).some(isUntrusted)) return this.checker.getAnyType();
    return present(this.checker.getTypeAtLocation(node));
  }

  /**
   * Whether the type of `node` comes from the API's document.
   * @param {Node} node
   */
  isFromApi(node) {
    for (const each of this.#origins(node)) {
      const type = this.checker.getTypeAtLocation(each);
      if (this.#isApiType(type)) return true;
      // A primitive or an array comes from the API only if it was read directly from a reply.
      const isBasic = membersOf(type).every(
        (member) => !(member.flags & TypeFlags.Object) || this.checker.isArrayType(member),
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

  /**
   * @param {Type} type
   * @returns {Type | undefined}
   */
  elementOf(type) {
    const isList = this.checker.isArrayType(type) || this.checker.isTupleType(type);
    return isList ? type.getNumberIndexType() : undefined;
  }

  /** @param {Type} type */
  #isApiType(type) {
    // The set stops the walk on a recursive array type.
    const types = new Set([type]);
    for (const each of types) {
      // `ApiError` is exempt, because error handlers rightly probe for fields that may not exist.
      if (isDeclaredByApi(each) && each.symbol.name !== "ApiError") return true;
      for (const part of each.isUnionOrIntersection() ? each.types : [this.elementOf(each) ?? each]) types.add(part);
    }
    return false;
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

  /**
   * @param {Node} target
   * @param {Node} value
   */
  #assign(target, value) {
    const name = fieldName(target);
    if (name !== undefined) this.written.add(name);
    else if (ts.isElementAccessExpression(target)) this.writesAnyField = true;
    if (name !== undefined && !this.#isOwnObject(operandOf(target) ?? target)) this.added.add(name);
    this.#store(target, this.checker.getTypeAtLocation(target), value);
  }

  /**
   * Whether `node` names a constant whose value is an object literal.
   * @param {Node} node
   */
  #isOwnObject(node) {
    const variable = this.checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (!variable || !ts.isVariableDeclaration(variable) || !variable.initializer) return false;
    const isConstant = ts.getCombinedNodeFlags(variable) & ts.NodeFlags.Const;
    return Boolean(isConstant) && ts.isObjectLiteralExpression(variable.initializer) && !this.isFromApi(node);
  }

  /** @param {VariableDeclaration | ParameterDeclaration | BindingElement} declaration */
  #declare(declaration) {
    const { name, initializer } = declaration;
    if (!initializer) return;
    if (!ts.isVariableDeclaration(declaration)) {
      // A default value says nothing about the type of the value that is passed instead.
      for (const each of nodesOf(name).filter(ts.isIdentifier)) this.#distrust(each);
    } else if (declaration.type && initializer.getText() !== "[]") {
      this.#store(name, this.checker.getTypeAtLocation(name), initializer);
    }
  }

  /** @param {CallExpression} call */
  #call(call) {
    const { expression: callee, arguments: args } = call;
    if (!ts.isPropertyAccessExpression(callee)) return;
    if (keyText(callee.expression) === "Object" && /^(assign|defineProp)/.test(callee.name.text)) {
      if (args.length > 0) this.#distrust(args[0]);
      const given = args.filter(ts.isObjectLiteralExpression).flatMap(({ properties }) => properties);
      for (const { name } of given) this.added.add(keyText(name));
    } else if (/^reduce(Right)?$/.test(callee.name.text)) {
      // TypeScript infers the accumulator from its initial value or from the items, which is often too narrow.
      this.#untrusted.add(call);
      const [total] = ts.isFunctionLike(args[0]) ? args[0].parameters : [];
      if (total) this.#distrust(total.name);
    } else if (INSERTING_METHODS.has(callee.name.text) && args.length > 0) {
      const value = args[args.length - 1];
      const slot = this.checker.getContextualType(value);
      if (slot) this.#store(callee.expression, slot, value);
    }
  }

  /**
   * Distrusts `holder` if `value`, which is stored in it, does not have the type `slot`.
   * @param {Node} holder
   * @param {Type} slot
   * @param {Node} value
   */
  #store(holder, slot, value) {
    if (slot.flags & TypeFlags.Any) return;
    const { checker } = this;
    // An object of another type may have other fields, even if it is assignable.
    const isExpected = (/** @type {Type} */ type) =>
      type.flags & TypeFlags.Object
        ? membersOf(slot).includes(type)
        : isOpen(type) || checker.isTypeAssignableTo(type, slot);
    const type = checker.getTypeAtLocation(value);
    if (type.flags & TypeFlags.Any || !membersOf(type).every(isExpected)) this.#distrust(holder);
  }

  /** @param {Node} node */
  #distrust(node) {
    let root = node;
    for (let operand = operandOf(root); operand; operand = operandOf(root)) root = operand;
    if (ts.isIdentifier(root)) this.#untrusted.add(root.text);
  }
}

/** @type {(kind: import("typescript").SyntaxKind) => boolean} */
const isAssignment = (kind) => kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment;

/**
 * The `x` of `x.a`, `x[a]`, `x()`, `await x`, `(x)`, `x!` or `...x`.
 * @param {Node} node
 * @returns {Node | undefined}
 */
function operandOf(node) {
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
