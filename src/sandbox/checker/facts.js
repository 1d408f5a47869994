// What is certain about a script's values. Where JavaScript puts anything anywhere, types prove nothing.
/** @import { BindingElement, CallExpression, Node, ParameterDeclaration, Type, TypeChecker, VariableDeclaration } from "typescript" */
import { isDeclaredByApi, partOfClient } from "./declarations.js";
import { fieldName, keyText, nodesOf } from "./syntax.js";

const { TypeFlags, SyntaxKind } = ts;

const OPEN = TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Never | TypeFlags.Instantiable | TypeFlags.NonPrimitive;
const NOTHING = TypeFlags.Null | TypeFlags.Undefined;
const ADDERS = new Set(["push", "unshift", "splice", "concat", "add", "set"]);

/**
 * A union less `null` and `undefined`: that a value may be missing is never held against a script.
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
export const isOpen = (type) => Boolean(type.flags & (OPEN | NOTHING) && !(type.flags & TypeFlags.StringLike));

export class Facts {
  /**
   * The fields that the script itself writes or deletes, on whatever object.
   * @type {Set<string | undefined>}
   */
  written = new Set();
  /**
   * Those of them that it may have given to a reply.
   * @type {Set<string | undefined>}
   */
  added = new Set();
  /** Whether it also writes fields whose names it works out. */
  writesAnyField = false;
  /**
   * The variables, by name, and the expressions that may hold something else than their type says.
   * @type {Set<string | Node>}
   */
  #retyped = new Set();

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
    const isRetyped = (/** @type {Node} */ each) => this.#retyped.has(ts.isIdentifier(each) ? each.text : each);
    if (this.#retyped.size > 0 && this.#lineage(node).some(isRetyped)) return this.checker.getAnyType();
    return present(this.checker.getTypeAtLocation(node));
  }

  /**
   * Whether the API's document is what gives `node` its type.
   * @param {Node} node
   */
  isFromApi(node) {
    for (const each of this.#lineage(node)) {
      const type = this.checker.getTypeAtLocation(each);
      if (this.#isApiType(type)) return true;
      // A string or a list of them is the API's if it was read straight out of a reply.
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
  operationBehind(node) {
    const types = this.#lineage(node).map((each) => this.checker.getTypeAtLocation(each));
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
    // A list may be its own element.
    const types = new Set([type]);
    for (const each of types) {
      // Code that handles errors tries many fields, and is right to.
      if (isDeclaredByApi(each) && each.symbol.name !== "ApiError") return true;
      for (const part of each.isUnionOrIntersection() ? each.types : [this.elementOf(each) ?? each]) types.add(part);
    }
    return false;
  }

  /**
   * `node`, what its value was taken from, what that was taken from, and so on.
   * @param {Node} node
   */
  #lineage(node) {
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
   * Whether `node` names a constant whose value is an object that the script wrote out.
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
      // A default says nothing of what is passed in its place.
      for (const each of nodesOf(name).filter(ts.isIdentifier)) this.#retype(each);
    } else if (declaration.type && initializer.getText() !== "[]") {
      this.#store(name, this.checker.getTypeAtLocation(name), initializer);
    }
  }

  /** @param {CallExpression} call */
  #call(call) {
    const { expression: callee, arguments: args } = call;
    if (!ts.isPropertyAccessExpression(callee)) return;
    if (keyText(callee.expression) === "Object" && /^(assign|defineProp)/.test(callee.name.text)) {
      if (args.length > 0) this.#retype(args[0]);
      const given = args.filter(ts.isObjectLiteralExpression).flatMap(({ properties }) => properties);
      for (const { name } of given) this.added.add(keyText(name));
    } else if (/^reduce(Right)?$/.test(callee.name.text)) {
      // The compiler types the total by its first value, or as an item.
      this.#retyped.add(call);
      const [total] = ts.isFunctionLike(args[0]) ? args[0].parameters : [];
      if (total) this.#retype(total.name);
    } else if (ADDERS.has(callee.name.text) && args.length > 0) {
      const value = args[args.length - 1];
      const slot = this.checker.getContextualType(value);
      if (slot) this.#store(callee.expression, slot, value);
    }
  }

  /**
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
    if (type.flags & TypeFlags.Any || !membersOf(type).every(isExpected)) this.#retype(holder);
  }

  /** @param {Node} node */
  #retype(node) {
    let root = node;
    for (let operand = operandOf(root); operand; operand = operandOf(root)) root = operand;
    if (ts.isIdentifier(root)) this.#retyped.add(root.text);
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
