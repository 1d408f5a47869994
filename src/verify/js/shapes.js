// Converts the type checker's types into the shapes that shape.rs defines.
/** @import { IntersectionType, TupleTypeReference, Type, TypeChecker, TypeReference } from "typescript" */

const { ElementFlags, IndexKind, SymbolFlags, TypeFlags } = ts;

/** @type {[flags: number, atom: string][]} */
const ATOMS = [
  [TypeFlags.String, "string"],
  [TypeFlags.Number, "number"],
  [TypeFlags.BigInt, "bigint"],
  [TypeFlags.Null, "null"],
  [TypeFlags.Undefined | TypeFlags.Void, "undefined"],
  [TypeFlags.Unknown, "unknown"],
];

export class ShapeTable {
  #checker;
  #uint8Array;
  #asyncIterable;
  #date;
  /** The types of what every object inherits, such as its `constructor`. */
  #inherited;
  /** The types asked for, in the order of their ids. @type {[type: Type, optional: boolean][]} */
  #types = [];
  /** @type {Map<Type, number>} */
  #ids = new Map();
  /** @type {Map<Type, number>} */
  #optionalIds = new Map();

  /** @param {TypeChecker} checker */
  constructor(checker) {
    this.#checker = checker;
    this.#uint8Array = checker.resolveName("Uint8Array", undefined, SymbolFlags.Type, false);
    this.#asyncIterable = checker.resolveName("AsyncIterable", undefined, SymbolFlags.Type, false);
    this.#date = checker.resolveName("Date", undefined, SymbolFlags.Type, false);
    const object = checker.resolveName("Object", undefined, SymbolFlags.Type, false);
    const members = object ? checker.getDeclaredTypeOfSymbol(object).getProperties() : [];
    this.#inherited = new Set(members.map((member) => checker.getTypeOfSymbol(member)));
  }

  /**
   * @param {Type} type
   * @param {boolean} optional Whether the property may be absent. If so, `undefined` and inherited types are left out.
   */
  idOf(type, optional = false) {
    const ids = optional ? this.#optionalIds : this.#ids;
    let id = ids.get(type);
    if (id === undefined) ids.set(type, (id = this.#types.push([type, optional]) - 1));
    return id;
  }

  /** The shapes of the types asked for, and of all that they reach. */
  finish() {
    const shapes = [];
    // Describing a type adds those inside it to the list.
    for (const [type, optional] of this.#types) shapes.push(this.#describe(type, optional));
    return shapes;
  }

  /**
   * @param {Type} type
   * @param {boolean} optional
   * @returns {object}
   */
  #describe(type, optional) {
    const checker = this.#checker;
    if (optional || type.isUnion()) {
      const members = type.isUnion() ? type.types : [type];
      /** @type {(member: Type) => boolean} */
      const isValue = (member) => !(member.flags & TypeFlags.Undefined) && !this.#inherited.has(member);
      const values = optional ? members.filter(isValue) : members;
      return { union: values.map((member) => this.idOf(member)) };
    }
    if (type.isIntersection()) return this.#intersection(type);
    if (!(type.flags & TypeFlags.Object)) return this.#primitive(type);
    if (this.#isBytes(type)) return { atom: "bytes" };
    if (type.symbol === this.#date) return { atom: "date" };
    if (checker.isTupleType(type)) return this.#tuple(/** @type {TupleTypeReference} */ (type));
    if (checker.isArrayType(type)) {
      return { array: this.idOf(checker.getTypeArguments(/** @type {TypeReference} */ (type))[0]) };
    }
    return this.#object(type);
  }

  /**
   * @param {Type} type
   * @returns {boolean}
   */
  #isBytes(type) {
    if (type.symbol !== this.#asyncIterable) return type.symbol === this.#uint8Array;
    return this.#isBytes(this.#checker.getTypeArguments(/** @type {TypeReference} */ (type))[0]);
  }

  /** @param {Type} type */
  #primitive(type) {
    if (type.flags & TypeFlags.Never) return { union: [] };
    if (type.flags & TypeFlags.EnumLike) return this.#other(type);
    if (type.isStringLiteral()) return { atom: { text: type.value } };
    if (type.isNumberLiteral() && Number.isFinite(type.value)) return { atom: { numeral: type.value } };
    if (type.flags & TypeFlags.BooleanLiteral) {
      return { atom: { bool: this.#checker.isTypeAssignableTo(type, this.#checker.getTrueType()) } };
    }
    const atom = ATOMS.find(([flags]) => type.flags & flags)?.[1];
    return atom ? { atom } : this.#other(type);
  }

  /** @param {IntersectionType} type */
  #intersection(type) {
    const checker = this.#checker;
    // `string & {}` is just a string. It is written so that editors still suggest the literals beside it.
    const parts = type.types.filter((part) => !this.#isEmpty(part));
    if (parts.length === 1) return { union: [this.idOf(parts[0])] };
    if (parts.every(checker.isArrayType)) {
      return { array: this.idOf(/** @type {Type} */ (checker.getIndexTypeOfType(type, IndexKind.Number))) };
    }
    if (!parts.every((part) => part.flags & TypeFlags.Object)) return this.#other(type);
    // An intersection whose properties contradict each other is `never`.
    return checker.isTypeAssignableTo(type, checker.getNeverType()) ? { union: [] } : this.#object(type);
  }

  /** @param {Type} type */
  #isEmpty(type) {
    const members = type.getProperties().length + this.#checker.getIndexInfosOfType(type).length;
    return type.flags & TypeFlags.Object && members + type.getCallSignatures().length === 0;
  }

  /** @param {TupleTypeReference} type */
  #tuple(type) {
    const { elementFlags, fixedLength, minLength } = type.target;
    if (elementFlags.length > fixedLength + 1) return this.#other(type);
    // A JSON Schema writes the empty tuple as an array that can hold nothing.
    if (elementFlags.length === 0) return { array: this.idOf(this.#checker.getNeverType()) };
    const elements = this.#checker.getTypeArguments(type);
    const ids = elementFlags.map((flags, at) => this.idOf(elements[at], (flags & ElementFlags.Optional) !== 0));
    return { tuple: { items: ids.slice(0, fixedLength), required: minLength, rest: ids[fixedLength] } };
  }

  /** @param {Type} type */
  #object(type) {
    const checker = this.#checker;
    const indexes = checker.getIndexInfosOfType(type);
    const callable = type.getCallSignatures().length + type.getConstructSignatures().length > 0;
    if (callable || indexes.some((index) => !(index.keyType.flags & TypeFlags.String))) return this.#other(type);
    const properties = checker.getPropertiesOfType(type).map((property) => {
      const optional = (property.flags & SymbolFlags.Optional) !== 0;
      return [property.name, this.idOf(checker.getTypeOfSymbol(property), optional), !optional];
    });
    return { object: { properties, rest: indexes[0] && this.idOf(indexes[0].type, true) } };
  }

  /** @param {Type} type */
  #other(type) {
    return { atom: { other: this.#checker.typeToString(type) } };
  }
}
