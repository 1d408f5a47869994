// The redaction of fields, with one function for each kind of text. The server and tools.js call them.
/** @import { FieldRules } from "../model.js" */
import { FieldRedaction } from "./fields.js";
import { MASK } from "./known.js";

/** @typedef {FieldRules & { reply: number[], args: number[] }} OperationRules */

/** The `data` lines of a server-sent event, or else one line. */
const EVENT_DATA_OR_LINE = /^data:.*(?:(?:\r\n?|\n)data:.*)*|^.+/gm;
const JSON_FIELD = /^(\s*"([^"\\]+)"\s*:\s*")((?:[^"\\]|\\.)*)(?=")/;
const XML_ELEMENT = /(<(?:[\w.-]+:)?([\w.-]+)(?:\s[^<>]*)?(?<!\/)>)([^<]+)(?=<\/)/g;

/** Stands in for the mask in arguments. It looks like a secret at every level. */
const PROBE = "x7Kq2Zp9Lm4Vt8Rw3Yb6Nc5D";

/**
 * @param {string} json
 * @param {OperationRules} rules
 */
export function redactReply(json, rules) {
  return new FieldRedaction(rules).json(json, rules.reply);
}

/**
 * @param {string} json
 * @param {OperationRules} rules
 */
export function redactError(json, rules) {
  return new FieldRedaction(rules, { isError: true }).json(json, rules.reply);
}

/**
 * @param {string} json A list of names with their values.
 * @param {OperationRules} rules
 */
export function redactHeaders(json, rules) {
  const redaction = new FieldRedaction(rules);
  const headers = /** @type {[string, string][]} */ (JSON.parse(json));
  return JSON.stringify(headers.map(([name, value]) => [name, redaction.named(name, value)]));
}

/**
 * @param {string} lines Whole events, or whole lines of JSON.
 * @param {OperationRules} rules
 */
export function redactEvents(lines, rules) {
  const redaction = new FieldRedaction(rules);
  return lines.replace(EVENT_DATA_OR_LINE, (text) => {
    const prefix = text.startsWith("data:") ? "data: " : text.startsWith("\x1e") ? "\x1e" : "";
    const json = prefix === "data: " ? text.replace(/^data: ?/gm, "") : text.slice(prefix.length);
    // A record of a JSON text sequence may span lines, each with one field.
    const redacted = redaction.json(json, rules.reply).replace(JSON_FIELD, (_, start, name, value) => start + redaction.named(name, value));
    return redacted === json ? text : prefix + redacted;
  });
}

/**
 * @param {string} xml
 * @param {OperationRules} rules
 */
export function redactXml(xml, rules) {
  return inXml(xml, new FieldRedaction(rules));
}

/**
 * @param {string} xml
 * @param {FieldRedaction} redaction
 */
function inXml(xml, redaction) {
  return xml.replace(XML_ELEMENT, (_, tag, name, text) => tag + redaction.named(name, text));
}

/**
 * The path of an argument that holds the mask where a reply would have had a secret, or else an empty string. It finds
 * out by putting a secret in the mask's place, and redacting the arguments.
 * @param {string} json
 * @param {OperationRules} rules
 */
export function findMaskedArgument(json, rules) {
  const redaction = new FieldRedaction({ ...rules, suspects: rules.holders });
  const args = JSON.parse(json.replaceAll(MASK, PROBE));
  redaction.value(args, [...rules.args, ...rules.reply]);
  for (const value of Object.values(args)) if (typeof value === "string" && value.startsWith("<")) inXml(value, redaction);
  return redaction.found.find(({ value }) => JSON.stringify(value).includes(PROBE))?.path ?? "";
}
