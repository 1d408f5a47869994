// The redaction of a call's arguments, for the log and the audit.
/** @import { OperationRules } from "../../runtime/secrets/texts.js" */
import { FieldRedaction } from "../../runtime/secrets/fields.js";

/**
 * Gives JSON: the redacted text, and each value that was taken out.
 * @param {string} json
 * @param {OperationRules} rules
 */
export function redactArguments(json, rules) {
  const redaction = new FieldRedaction(rules);
  const redacted = redaction.json(json, [...rules.args, ...rules.reply]);
  const texts = redaction.found.map(({ value }) => (typeof value === "string" ? value.toWellFormed() : JSON.stringify(value)));
  return JSON.stringify([redacted, texts]);
}

/**
 * The same for a write that stores a secret, which may then stand in a field as plain as `data`.
 * @param {string} json
 * @param {OperationRules} rules
 */
export function redactStoredSecret(json, rules) {
  const holders = rules.holders.filter((name) => name !== "key");
  return redactArguments(json, { ...rules, names: [["certain", `^(${holders.join("|")})$`], ...rules.names] });
}
