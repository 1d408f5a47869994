// Keeping secrets out of what comes back, since APIs quote them in errors, links and echoes.
//
// A distinctive secret is masked wherever it stands. One that could be ordinary data, such as `admin`, is masked in
// errors and logs, and elsewhere only where its label shows that it is the secret. A caller may write a successful
// reply back, so its ordinary data must never change.
/** @import { Secret } from "../model.js" */
/** @import { Filter, Spelling } from "./find.js" */
import { parseOrKeep } from "../json.js";
import { findSecrets, mayHoldSecret, spellingsOf } from "./find.js";
import { MASK, isCredentialName, isSecretField } from "./known.js";

/** @typedef {"error" | "success"} Scope */

/** A shorter secret is a placeholder, and masking it would garble any message. */
const SHORTEST = 4;
/** A string, with its colon if it is a key, or a number. */
const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.eE+-]*/g;

/** @type {WeakMap<Secret, Spelling[]>} */
const spellingsBySecret = /* @__PURE__ */ new WeakMap();

export class Secrets {
  #spellings;

  /** @param {Secret[]} secrets */
  constructor(secrets) {
    this.#spellings = secrets.flatMap((secret) => {
      if (!spellingsBySecret.has(secret)) spellingsBySecret.set(secret, spellingsOf(secret));
      return spellingsBySecret.get(secret) ?? [];
    });
  }

  get isEmpty() {
    return this.#spellings.length === 0;
  }

  /**
   * Whether any text, JSON or not, holds a secret by the rules for a successful reply.
   * @param {string} text
   */
  areIn(text) {
    return this.maskLines(text) !== text;
  }

  /**
   * @param {string} text
   * @param {Scope} scope
   * @param {string} [field] The name of the field or header whose value this is.
   */
  maskText(text, scope, field = "") {
    let masked = "";
    let done = 0;
    for (const [start, end] of findSecrets(text, this.#spellings, filterFor(scope, field))) {
      masked += text.slice(done, start) + MASK;
      done = end;
    }
    return done > 0 ? masked + text.slice(done) : text;
  }

  /**
   * Masks JSON so that it stays valid. Whatever holds no secret stays as it was written.
   * @param {string} json
   * @param {Scope} scope
   */
  maskJson(json, scope) {
    if (!mayHoldSecret(json, this.#spellings)) return json;
    let field = "";
    return json.replace(JSON_TOKEN, (token, /** @type {string | undefined} */ quoted, colon = "") => {
      const text = quoted ? String(parseOrKeep(quoted)) : token;
      if (colon) field = text;
      const masked = colon ? this.maskText(text, "success") : this.maskText(text, scope, field);
      if (masked === text) return token;
      return JSON.stringify(quoted ? masked : MASK) + colon;
    });
  }

  /**
   * Masks the lines of a successful stream, which may be JSON in whole or in part.
   * @param {string} text
   */
  maskLines(text) {
    return this.maskText(this.maskJson(text, "success"), "success");
  }

  /**
   * Where secrets stand in a successful reply of bytes, which is given as one character a byte.
   * @param {string} characters
   */
  findInBytes(characters) {
    return findSecrets(characters, this.#spellings, (spelling) => spelling.isDistinctive);
  }

  /**
   * A reply's headers, masked and without its cookies.
   * @param {Headers} headers
   * @param {Scope} scope
   */
  maskHeaders(headers, scope) {
    const masked = new Headers();
    headers.forEach((value, name) => {
      if (!name.startsWith("set-cookie") && !this.areIn(name)) masked.append(name, this.maskText(value, scope, name));
    });
    return masked;
  }
}

/**
 * @param {Scope} scope
 * @param {string} field
 * @returns {Filter}
 */
function filterFor(scope, field) {
  return ({ text, isDistinctive, secret }, before, after) => {
    if (isDistinctive) return true;
    if (/[\p{L}\p{N}]$/u.test(before) || /[\p{L}\p{N}]/u.test(after)) return false;
    if (scope === "error" && text.length >= SHORTEST && secret.value.length >= SHORTEST) return true;
    const queryName = /(?:^|[?&])([^\s?&=]+)=$/.exec(before)?.[1];
    return /\bBearer $/.test(before) || labels(secret, field) || (queryName !== undefined && labels(secret, queryName));
  };
}

/**
 * Whether a field or parameter with this name is where the secret would be echoed.
 * @param {Secret} secret
 * @param {string} name
 */
function labels(secret, name) {
  return isSecretField(name) || (name.toLowerCase() === secret.name?.toLowerCase() && isCredentialName(name));
}
