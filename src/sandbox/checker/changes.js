// Finds where a script makes its inferred types untrue. Plain JavaScript may add fields to an object or store any value
// in a variable, and an annotation may be wrong. The check must not refuse a script over a type that does not hold.
/** @import { BindingElement, CallExpression, Node, ParameterDeclaration, PropertyAccessExpression, Type, TypeChecker, VariableDeclaration } from "typescript" */
import { fieldName, internals, keyText, nodesOf, operandOf } from "./syntax.js";
import { elementOf, isApiType, isOpen, membersOf } from "./types.js";

const { TypeFlags } = ts;

/** The methods that put their arguments into a collection, and how many arguments come before those. */
const INSERTING = new Map(Object.entries({ push: 0, unshift: 0, add: 0, fill: 0, set: 1, splice: 2 }));
/** The same, for the methods that give a new array. */
const COPYING = new Map(Object.entries({ concat: 0, with: 1, toSpliced: 2 }));

export class Changes {
  /**
   * The fields that the script itself writes or deletes, on any object.
   * @type {Set<string | undefined>}
   */
  written = new Set();
  /**
   * The fields that the script may have added to a reply, or asks a reply about before it reads them.
   * @type {Set<string | undefined>}
   */
  added = new Set();
  /**
   * The fields in which the script stores a value of another type.
   * @type {Set<string | undefined>}
   */
  retyped = new Set();
  /**
   * The types of the objects to which the script writes fields whose names only running it would tell.
   * @type {Set<Type>}
   */
  grown = new Set();
  /**
   * The variables, by name, and the expressions that may hold something other than their type says.
   * @type {Set<string | Node>}
   */
  untrusted = new Set();
  /**
   * The declarations of the variables through which objects are grown.
   * @type {Set<Node | undefined>}
   */
  #grownThrough = new Set();
  /**
   * What the script passes to each parameter of its own functions.
   * @type {[parameter: ParameterDeclaration, value: Node][]}
   */
  #passed = [];
  #checker;

  /**
   * @param {TypeChecker} checker
   * @param {Node[]} nodes
   */
  constructor(checker, nodes) {
    this.#checker = checker;
    for (const node of nodes) {
      if (ts.isDeleteExpression(node)) this.written.add(fieldName(node.expression));
      else if (ts.isCallExpression(node)) this.#call(node);
      else if (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node)) this.#declare(node);
      else if (ts.isAssertionExpression(node)) this.#cast(node);
      else if (ts.isReturnStatement(node) && node.expression) this.#return(node.expression);
      else if (isAssigned(node)) this.#assign(node);
    }
    for (const [parameter, value] of this.#passed) {
      if (parameter.type) this.#store(parameter.name, this.#typeOf(parameter.name), value);
      if (this.#grownThrough.has(parameter)) this.#grow(value);
    }
  }

  /** @param {Node} target */
  #assign(target) {
    const [name, holder] = [fieldName(target), operandOf(target)];
    if (holder && name === undefined) this.#grow(holder);
    if (holder && name !== undefined) {
      this.written.add(name);
      if (!this.#isOwnObject(holder)) this.added.add(name);
    }
    // A pattern or a loop gives a value that has no expression of its own.
    const value = ts.isBinaryExpression(target.parent) ? target.parent.right : undefined;
    if (this.#holds(this.#typeOf(target), value && this.#typeOf(value))) return;
    this.#distrust(target);
    if (name !== undefined) this.retyped.add(name);
  }

  /** @param {Node} object */
  #grow(object) {
    let node = object;
    while (ts.isParenthesizedExpression(node) || ts.isAssertionExpression(node)) node = node.expression;
    const type = this.#typeOf(node);
    for (const member of membersOf(type)) if (!elementOf(this.#checker, member)) this.grown.add(member);
    this.#grownThrough.add(this.#declarationOf(node));
  }

  /**
   * Whether `node` names a constant whose value is an object literal.
   * @param {Node} node
   */
  #isOwnObject(node) {
    const variable = this.#declarationOf(node);
    if (!variable || !ts.isVariableDeclaration(variable) || !variable.initializer) return false;
    const isConstant = ts.getCombinedNodeFlags(variable) & ts.NodeFlags.Const;
    const isLiteral = ts.isObjectLiteralExpression(variable.initializer);
    return Boolean(isConstant) && isLiteral && !isApiType(this.#checker, this.#typeOf(node));
  }

  /** @param {VariableDeclaration | ParameterDeclaration | BindingElement} declaration */
  #declare(declaration) {
    const { name, initializer } = declaration;
    if (!ts.isVariableDeclaration(declaration)) {
      // A default value says nothing about the value that is passed instead, and a callback's annotation may be wrong.
      const isOfCallback = ts.isParameter(declaration) && ts.isCallExpression(declaration.parent.parent);
      const claimed = isOfCallback && declaration.type && this.#typeOf(name);
      if (initializer || (claimed && !isOpen(claimed) && !isApiType(this.#checker, claimed))) this.#distrust(name);
    } else if (initializer && initializer.getText() !== "[]") {
      // A `var` that is declared again keeps its first type.
      const isRepeated = ts.isIdentifier(name) && this.#declarationOf(name) !== declaration;
      if (declaration.type || isRepeated) this.#store(name, this.#typeOf(name), initializer);
    }
  }

  /** @param {import("typescript").AssertionExpression} cast */
  #cast(cast) {
    if (!ts.isConstTypeReference(cast.type) && !isApiType(this.#checker, this.#typeOf(cast))) this.untrusted.add(cast);
  }

  /** @param {Node} value */
  #return(value) {
    const owner = ts.findAncestor(value, ts.isFunctionLike);
    const name = owner?.type && ts.getNameOfDeclaration(owner);
    if (!owner?.type || !name) return;
    const [slot, type] = [owner.type, value].map((node) => this.#checker.getAwaitedType(this.#typeOf(node)));
    if (slot && !this.#holds(slot, type)) this.#distrust(name);
  }

  /** @param {CallExpression} call */
  #call(call) {
    const { expression: callee, arguments: args } = call;
    if (ts.isPropertyAccessExpression(callee)) return this.#callMethod(call, callee);
    const declaration = this.#declarationOf(callee);
    const called = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : declaration;
    const parameters = ts.isFunctionLike(called) ? called.parameters.slice(0, args.length) : [];
    for (const [at, parameter] of parameters.entries()) this.#passed.push([parameter, args[at]]);
  }

  /**
   * @param {CallExpression} call
   * @param {PropertyAccessExpression} callee
   */
  #callMethod(call, { expression: receiver, name: { text: method } }) {
    const args = call.arguments;
    if (args.length === 0) return;
    if (/^(Object|Reflect)\.(assign|set|definePropert(y|ies))$/.test(`${keyText(receiver)}.${method}`)) {
      this.#distrust(args[0]);
      this.#grow(args[0]);
    } else if (/^hasOwn(Property)?$/.test(method)) {
      this.added.add(keyText(args.at(-1)));
    } else if (/^reduce(Right)?$/.test(method)) {
      // TypeScript infers the accumulator from its initial value or from the items, which is often too narrow.
      this.untrusted.add(call);
      const [total] = ts.isFunctionLike(args[0]) ? args[0].parameters : [];
      if (total) this.#distrust(total.name);
    } else if (INSERTING.has(method)) {
      for (const value of args.slice(INSERTING.get(method))) {
        const slot = this.#checker.getContextualType(value);
        if (slot) this.#store(receiver, slot, value);
      }
    } else if (COPYING.has(method)) {
      const itemOf = (/** @type {Node} */ node) => elementOf(this.#checker, this.#typeOf(node)) ?? this.#typeOf(node);
      const values = args.slice(COPYING.get(method));
      if (!values.every((value) => this.#holds(itemOf(receiver), itemOf(value)))) this.untrusted.add(call);
    }
  }

  /**
   * Distrusts `holder` if `value`, which is stored in it, does not have the type `slot`.
   * @param {Node} holder
   * @param {Type} slot
   * @param {Node} value
   */
  #store(holder, slot, value) {
    if (!this.#holds(slot, this.#typeOf(value))) this.#distrust(holder);
  }

  /**
   * Whether the type `slot` still tells the truth once a value of `type`, if that is known, is stored in it.
   * @param {Type} slot
   * @param {Type | undefined} type
   */
  #holds(slot, type) {
    if (slot.flags & TypeFlags.Any) return true;
    if (!type || type.flags & TypeFlags.Any) return false;
    // An object of another type may have other fields, even if it is assignable.
    return membersOf(type).every((member) =>
      member.flags & TypeFlags.Object
        ? membersOf(slot).includes(member)
        : isOpen(member) || this.#checker.isTypeAssignableTo(member, slot),
    );
  }

  /**
   * Distrusts the variable that an expression starts with, or those that a pattern declares.
   * @param {Node} node
   */
  #distrust(node) {
    let root = node;
    for (let operand = operandOf(root); operand; operand = operandOf(root)) root = operand;
    const isPattern = ts.isObjectBindingPattern(root) || ts.isArrayBindingPattern(root);
    for (const { text } of (isPattern ? nodesOf(root) : [root]).filter(ts.isIdentifier)) this.untrusted.add(text);
  }

  /** @param {Node} node */
  #typeOf(node) {
    return this.#checker.getTypeAtLocation(node);
  }

  /** @param {Node} node */
  #declarationOf(node) {
    return this.#checker.getSymbolAtLocation(node)?.valueDeclaration;
  }
}

/**
 * Whether `node` is a variable or a field that is given a value by an assignment, a pattern or a loop.
 * @param {Node} node
 */
function isAssigned(node) {
  const isPlace = ts.isIdentifier(node) || ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
  if (!isPlace || ts.isPrefixUnaryExpression(node.parent) || ts.isPostfixUnaryExpression(node.parent)) return false;
  return internals.isAssignmentTarget(node);
}
