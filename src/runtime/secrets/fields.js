// Redacts the fields of a reply that hold someone's secret, such as a webhook's `secret` or a user's password hash.
//
// The rules come as data from src/access/secrets, which judges names and schemas. This module judges values: the less
// sure the rules are of a field, the more its value must look like a secret.
/** @import { FieldLevel, FieldRules, SchemaRule } from "../model.js" */
import { own } from "../values.js";
import { looksSecret, maskPassword } from "./looks.js";
import { MASK } from "./known.js";

/**
 * Where a value stands in a reply. The items of an array stand where the array does.
 * @typedef {object} Place
 * @property {string} name The name of its field.
 * @property {string} path
 * @property {SchemaRule[]} schemas
 * @property {FieldLevel} [level]
 * @property {boolean} [isItem]
 * @property {boolean} [isExempt] The document says that a field around it holds no secret.
 */

/** @type {FieldLevel[]} */
const LEVELS = ["exempt", "never", "possible", "likely", "certain", "stated"];
/** The fields that give the name in a pair such as `{ name: "Authorization", value }`. */
const PAIR_NAMES = /^(name|key|header|field|variable|(header|key|parameter)_(name|key))$/;
const PAIR_VALUES = /^(values?|(header|parameter)_value)$/;
/** Fields that list named values, which may then be `["name", "value"]` or `"name=value"`. */
const SETTINGS = /(^|_)(headers?|env|environment|variables)$/;
/** Fields that describe a secret, and are no part of it however random they look. */
const LABELS = /(^|_)(id|uuid|arn|sid|name|type|url|uri|fingerprint|checksum|etag|version|prefix)$/;

/** @param {(FieldLevel | undefined)[]} levels */
const surest = (levels) => LEVELS.findLast((level) => levels.includes(level));
/** @param {FieldLevel | undefined} level */
const maySecret = (level) => level !== undefined && level !== "exempt" && level !== "never";

export class FieldRedaction {
  /** The path and former value of each field that was redacted. */
  found = /** @type {{ path: string, value: unknown }[]} */ ([]);
  #rules;
  #isError;
  #patterns;
  #names = /** @type {Map<string, { snakeCase: string, level?: FieldLevel }>} */ (new Map());

  /**
   * @param {FieldRules} rules
   * @param {{ isError?: boolean }} [options] In an error, `password: "is too short"` is a message.
   */
  constructor(rules, { isError = false } = {}) {
    this.#rules = rules;
    this.#isError = isError;
    this.#patterns = {
      names: rules.names.map(([level, pattern]) => ({ level, pattern: RegExp(pattern) })),
      values: RegExp(`^\\s*(${rules.values})`),
      flags: RegExp(`^(${rules.flags})$`, "i"),
    };
  }

  /**
   * A copy of `value` with its secrets redacted, or `value` itself if it has none.
   * @param {unknown} value
   * @param {number[]} roots The schemas that describe it.
   */
  value(value, roots) {
    return this.#visit(value, { name: "", path: "", schemas: this.#schemas(roots) });
  }

  /**
   * The same for JSON as text. Numbers keep their digits, and text that is not JSON is returned as it is.
   * @param {string} json
   * @param {number[]} roots
   */
  json(json, roots) {
    return this.#visitJson(json, { name: "", path: "", schemas: this.#schemas(roots) });
  }

  /**
   * Redacts one value that has a name and no schema, such as a header.
   * @param {string} name
   * @param {string} text
   */
  named(name, text) {
    return this.#visitText(text, { name, path: name, schemas: [], level: this.#judge(name).level });
  }

  /**
   * @param {unknown} value
   * @param {Place} place
   * @returns {unknown}
   */
  #visit(value, place) {
    if (value === null || value === undefined || value === "") return value;
    if (place.level === "stated" || place.schemas.some((schema) => schema.stated)) return this.#redact(value, place);
    if (typeof value === "string") return place.isExempt ? value : this.#visitText(value, place);
    // A password may be all digits. A smaller number is a flag or a count.
    if (typeof value === "number" && value >= 1000 && place.level === "certain" && !place.isExempt) return this.#redact(value, place);
    if (Array.isArray(value)) return this.#visitArray(value, place);
    const isRecord = typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype;
    return isRecord ? this.#visitObject(/** @type {Record<string, unknown>} */ (value), place) : value;
  }

  /**
   * @param {string} text
   * @param {Place} place
   * @returns {string}
   */
  #visitText(text, place) {
    if (looksSecret(text, place.level, this.#isError) || this.#patterns.values.test(text)) return this.#redact(text, place);
    if (/^\s*(\[\s*)?\{\s*"/.test(text)) return this.#visitJson(text, { ...place, schemas: [] });
    const [, label, name, rest] = (place.isItem && /^(([\w.-]+)(?:=|: ?))(.+)$/s.exec(text)) || [];
    if (rest && this.#listsSettings(place)) return label + this.#visitText(rest, { ...place, isItem: false, level: this.#ofPair(name) });
    const masked = maskPassword(text);
    return masked === text ? text : this.#redact(text, place, masked);
  }

  /**
   * @param {string} json
   * @param {Place} place
   */
  #visitJson(json, place) {
    const parsed = parseExactly(json);
    const visited = this.#visit(parsed, place);
    return visited === parsed ? json : JSON.stringify(visited);
  }

  /**
   * @param {unknown[]} items
   * @param {Place} place
   */
  #visitArray(items, place) {
    const isPair = place.isItem && items.length === 2 && this.#listsSettings(place);
    const visited = items.map((item, at) => {
      const level = isPair && at === 1 ? this.#ofPair(items[0]) : place.level;
      return this.#visit(item, { ...place, path: `${place.path}[${at}]`, level, isItem: true });
    });
    return visited.some((item, at) => item !== items[at]) ? visited : items;
  }

  /**
   * @param {Record<string, unknown>} object
   * @param {Place} place
   */
  #visitObject(object, place) {
    let copy = object;
    for (const [name, value] of Object.entries(object)) {
      const stated = surest(place.schemas.map((schema) => own(schema.levels, name) ?? schema.others));
      const visited = this.#visit(value, {
        name,
        path: place.path ? `${place.path}.${name}` : name,
        schemas: this.#schemas(place.schemas.map((schema) => own(schema.fields, name) ?? schema.rest)),
        level: stated ?? this.#ofField(name, object, place),
        isExempt: place.isExempt || stated === "exempt",
      });
      if (visited === value) continue;
      if (copy === object) copy = { ...object };
      copy[name] = visited;
    }
    return copy;
  }

  /**
   * The level of a field about which no schema says anything.
   * @param {string} name
   * @param {Record<string, unknown>} object
   * @param {Place} place The object's.
   * @returns {FieldLevel | undefined}
   */
  #ofField(name, object, place) {
    const { snakeCase, level } = this.#judge(name);
    if (level) return this.#listsSettings(place) && !place.isItem ? this.#ofPair(name) : level;
    const isValue = PAIR_VALUES.test(snakeCase);
    const levels = isValue ? Object.entries(object).map(([key, value]) => this.#ofSibling(key, value)) : [];
    // The secret in `apiKey: { id, value }` is the value, and those in `secrets: { db, mail }` are the random ones.
    const isHolder = this.#rules.holders.includes(snakeCase);
    if (maySecret(place.level) && isValue) levels.push(place.level);
    if (maySecret(place.level) && (isHolder || !(place.isItem || LABELS.test(snakeCase)))) levels.push("possible");
    if (this.#rules.suspects.includes(snakeCase)) levels.push("possible");
    return surest(levels);
  }

  /**
   * What a field says of the `value` beside it: by naming it, or by flagging it as in `sensitive: true`.
   * @param {string} key
   * @param {unknown} value
   */
  #ofSibling(key, value) {
    if (PAIR_NAMES.test(this.#judge(key).snakeCase)) return this.#ofPair(value);
    const flag = value === true ? key : key.toLowerCase() === "type" ? value : undefined;
    return typeof flag === "string" && this.#patterns.flags.test(flag) ? "certain" : undefined;
  }

  /**
   * A header or setting that is called `Authorization` or `token` is no id or symbol, as a record's field may be.
   * @param {unknown} name
   */
  #ofPair(name) {
    const level = typeof name === "string" && name.length <= 100 ? this.#judge(name).level : undefined;
    return level === "likely" && name !== "PWD" && name !== "OLDPWD" ? "certain" : level;
  }

  /** @param {Place} place */
  #listsSettings(place) {
    return SETTINGS.test(this.#judge(place.name).snakeCase);
  }

  /** @param {string} name */
  #judge(name) {
    let known = this.#names.get(name);
    if (!known) {
      const spaced = name.replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$& ");
      const snakeCase = spaced.toLowerCase().match(/[\p{L}\d]+/gu)?.join("_") ?? "";
      known = { snakeCase, level: this.#patterns.names.find(({ pattern }) => pattern.test(snakeCase))?.level };
      this.#names.set(name, known);
    }
    return known;
  }

  /**
   * The rules of these schemas, and of their items and alternatives.
   * @param {(number | undefined)[]} ids
   */
  #schemas(ids) {
    if (ids.length === 0) return [];
    const found = new Set(ids.flatMap((id) => this.#rules.schemas[id ?? -1] ?? []));
    for (const schema of found) for (const id of schema.also ?? []) found.add(this.#rules.schemas[id]);
    return [...found];
  }

  /**
   * @param {unknown} value
   * @param {Place} place
   */
  #redact(value, place, replacement = MASK) {
    this.found.push({ path: place.path, value });
    return replacement;
  }
}

/**
 * Parses JSON so that `JSON.stringify` gives each number back as it was written. Returns nothing if it is not JSON.
 * @param {string} json
 * @returns {unknown}
 */
function parseExactly(json) {
  const { parse, rawJSON } = /** @type {any} */ (JSON);
  /** @type {(key: string, value: unknown, context?: { source: string }) => unknown} */
  const keepDigits = (_, value, context) =>
    typeof value === "number" && context && String(value) !== context.source ? rawJSON(context.source) : value;
  try {
    return parse(json, keepDigits);
  } catch (cause) {
    if (cause instanceof SyntaxError) return undefined;
    throw cause;
  }
}
