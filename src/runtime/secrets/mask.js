// Masking secrets in text, JSON and headers, since APIs quote them in errors, links and echoes.
//
// A distinctive secret is masked wherever it stands. For one that could be ordinary data, such as `admin`, a rule decides.
/** @import { Secret } from "../model.js" */
/** @import { SpelledSecret } from "./find.js" */
import { parseOrKeep } from "../json.js";
import { findSecrets, mayHoldSecret } from "./find.js";
import { MASK, isCredentialName, isSecretField } from "./known.js";

/**
 * Whether a secret that could be ordinary data is meant, where it is the value of a field or parameter with this name.
 * @typedef {(secret: Secret, label: string) => boolean} Rule
 */

/** A shorter secret is a placeholder, and masking it would garble any message. */
const SHORTEST = 4;
/** A string, with its colon if it is a key, or a number. */
const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.eE+-]*/g;

/**
 * The rule for data, which a caller may write back and so must not change: the label shows that this is the secret.
 * @type {Rule}
 */
export const ifLabelled = (secret, label) =>
  isSecretField(label) || (label.toLowerCase() === secret.name?.toLowerCase() && isCredentialName(label));

/**
 * The rule for errors and logs, where a wrong mask costs little.
 * @type {Rule}
 */
export const inErrors = (secret, label) => secret.value.length >= SHORTEST || ifLabelled(secret, label);

/**
 * @param {string} text
 * @param {SpelledSecret[]} secrets
 * @param {Rule} rule
 * @param {string} [field] The name of the field or header whose value this is.
 */
export function maskText(text, secrets, rule, field = "") {
  const isMeant = (/** @type {Secret} */ secret, /** @type {string} */ before) =>
    /\bBearer $/.test(before) || rule(secret, field) || rule(secret, /(?:^|[?&])([^\s?&=]+)=$/.exec(before)?.[1] ?? "");
  let masked = "";
  let done = 0;
  for (const [start, end] of findSecrets(text, secrets, isMeant)) {
    masked += text.slice(done, start) + MASK;
    done = end;
  }
  return masked + text.slice(done);
}

/**
 * Masks JSON so that it stays valid. Whatever holds no secret stays as it was written.
 * @param {string} json
 * @param {SpelledSecret[]} secrets
 * @param {Rule} rule It is not for keys, which are far likelier to be ordinary words.
 */
export function maskJson(json, secrets, rule) {
  if (!mayHoldSecret(json, secrets)) return json;
  let field = "";
  return json.replace(JSON_TOKEN, (token, /** @type {string | undefined} */ quoted, colon = "") => {
    const text = quoted ? String(parseOrKeep(quoted)) : token;
    if (colon) field = text;
    const masked = colon ? maskText(text, secrets, ifLabelled) : maskText(text, secrets, rule, field);
    return masked === text ? token : JSON.stringify(quoted ? masked : MASK) + colon;
  });
}

/**
 * Masks data that may be JSON in whole or in part, such as the lines of a stream.
 * @param {string} text
 * @param {SpelledSecret[]} secrets
 */
export function maskLines(text, secrets) {
  return maskText(maskJson(text, secrets, ifLabelled), secrets, ifLabelled);
}

/**
 * A reply's headers, masked and without its cookies.
 * @param {Headers} headers
 * @param {SpelledSecret[]} secrets
 * @param {Rule} rule
 */
export function maskHeaders(headers, secrets, rule) {
  const masked = new Headers();
  headers.forEach((value, name) => {
    const isShown = !name.startsWith("set-cookie") && maskText(name, secrets, ifLabelled) === name;
    if (isShown) masked.append(name, maskText(value, secrets, rule, name));
  });
  return masked;
}
