// Questions about a type.
/** @import { Type, TypeChecker } from "typescript" */
import { isDeclaredByApi } from "./declarations.js";

const { SymbolFlags, TypeFlags } = ts;

const OPEN = TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Never | TypeFlags.Instantiable | TypeFlags.NonPrimitive;
const NULLISH = TypeFlags.Null | TypeFlags.Undefined;
const MAX_OUTLINE_LENGTH = 700;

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

/**
 * Whether `type` is the annotation `{}`, which any value fits, and not the type of an object that is empty.
 * @param {Type} type
 */
export function isAnyValue(type) {
  if (!(type.flags & TypeFlags.Object) || type.symbol?.flags & SymbolFlags.ObjectLiteral) return false;
  return type.getProperties().length + type.getCallSignatures().length === 0;
}

/**
 * @param {TypeChecker} checker
 * @param {Type} type
 */
export function elementOf(checker, type) {
  return checker.isArrayType(type) || checker.isTupleType(type) ? type.getNumberIndexType() : undefined;
}

/**
 * Whether the API's document declares `type`, one of its members or its elements.
 * @param {TypeChecker} checker
 * @param {Type} type
 */
export function isApiType(checker, type) {
  // The set stops the walk on a recursive array type.
  const types = new Set([type]);
  for (const each of types) {
    // `ApiError` is exempt, because error handlers rightly probe for fields that may not exist.
    if (isDeclaredByApi(each) && each.symbol.name !== "ApiError") return true;
    for (const part of each.isUnionOrIntersection() ? each.types : [elementOf(checker, each) ?? each]) types.add(part);
  }
  return false;
}

/**
 * What a type's name stands for, one level deep. It spares a model the search for that name.
 * @param {TypeChecker} checker
 * @param {Type} type
 */
export function outline(checker, type) {
  const fieldOf = (/** @type {import("typescript").Symbol} */ field) =>
    `${field.name}${field.flags & SymbolFlags.Optional ? "?" : ""}: ${checker.typeToString(present(checker.getTypeOfSymbol(field)))}`;
  const unfold = (/** @type {Type} */ member) =>
    isDeclaredByApi(member) && member.getProperties().length > 0
      ? `{ ${member.getProperties().map(fieldOf).join("; ")} }`
      : checker.typeToString(member);
  const unfoldAll = (/** @type {Type} */ union) =>
    isApiType(checker, union)
      ? membersOf(union).map(unfold).join(" | ")
      : checker.typeToString(present(union), undefined, ts.TypeFormatFlags.InTypeAlias);
  const element = checker.isArrayType(present(type)) && elementOf(checker, present(type));
  const text = element && isApiType(checker, element) ? `Array<${unfoldAll(element)}>` : unfoldAll(type);
  return text.length > MAX_OUTLINE_LENGTH ? `${text.slice(0, MAX_OUTLINE_LENGTH)}…` : text;
}
