// Keeping a client's secrets from a model, which must not see them even in a successful reply.
/** @import { Secret } from "../model.js" */
/** @import { SpelledSecret } from "./find.js" */
/** @import { Rule } from "./mask.js" */
import { findSecrets, spell } from "./find.js";
import { ifLabelled, inErrors, maskHeaders, maskJson, maskLines, maskText } from "./mask.js";

/** @typedef {"error" | "success"} Scope */

/** @type {Record<Scope, Rule>} */
const RULES_BY_SCOPE = { error: inErrors, success: ifLabelled };

/** @type {WeakMap<Secret, SpelledSecret>} */
const spelledSecrets = /* @__PURE__ */ new WeakMap();

export class Secrets {
  #secrets;

  /** @param {Secret[]} secrets */
  constructor(secrets) {
    this.#secrets = secrets.filter(({ value }) => value).map((secret) => {
      const spelled = spelledSecrets.get(secret) ?? spell(secret);
      spelledSecrets.set(secret, spelled);
      return spelled;
    });
  }

  get isEmpty() {
    return this.#secrets.length === 0;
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
   */
  maskText(text, scope) {
    return maskText(text, this.#secrets, RULES_BY_SCOPE[scope]);
  }

  /**
   * @param {string} json
   * @param {Scope} scope
   */
  maskJson(json, scope) {
    return maskJson(json, this.#secrets, RULES_BY_SCOPE[scope]);
  }

  /** @param {string} text Some of a successful reply. */
  maskLines(text) {
    return maskLines(text, this.#secrets);
  }

  /**
   * @param {Headers} headers
   * @param {Scope} scope
   */
  maskHeaders(headers, scope) {
    return maskHeaders(headers, this.#secrets, RULES_BY_SCOPE[scope]);
  }

  /**
   * Where secrets stand in a successful reply of bytes, which is given as one character a byte.
   * @param {string} characters
   */
  findInBytes(characters) {
    return findSecrets(characters, this.#secrets, () => false);
  }
}
