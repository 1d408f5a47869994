// Arguments that ask an API to reveal secrets, such as `include_secrets`, for tools.js.
// The patterns come as data from src/access/secrets/arguments.rs, which applies them for the server without entering V8.
import { dig, isObject } from "../values.js";

/** @typedef {{ on: string, off: string, lists: string[], parts: string, negatives: string[] }} Switches */

/**
 * The name of the first argument that asks for secrets, by its value or else by its default.
 * @param {unknown} args
 * @param {{ defaults?: [string[], unknown][], writes?: boolean }} operation Its `defaults` are those that ask for secrets.
 * @param {Switches} switches
 */
export function revealingArgument(args, { defaults = [], writes }, switches) {
  const [omitted] = defaults.find(([path]) => dig(args, path) == null) ?? [];
  // What a read nests are its options. What a write nests is data to store.
  /** @type {(value: unknown) => [string, unknown][]} */
  const fieldsOf = (value) =>
    Object.entries(isObject(value) ? value : {}).flatMap((field) => [field, ...(writes ? [] : fieldsOf(field[1]))]);
  const fields = [...fieldsOf(args), ...fieldsOf(dig(args, ["body"]))];
  return omitted?.at(-1) ?? fields.find(([name, value]) => revealsSecrets(name, value, switches))?.[0];
}

/**
 * Whether an argument is a switch such as `include_secrets`, or a list such as `include=owner,secrets`.
 * @param {string} name
 * @param {unknown} value
 * @param {Switches} switches
 */
function revealsSecrets(name, value, { on, off, lists, parts, negatives }) {
  if (value == null || (isObject(value) && !Array.isArray(value))) return false;
  if (lists.includes(name.replace(/[$[\]]/g, ""))) return String(value).split(",").some((part) => RegExp(parts).test(snakeCase(part)));
  const isOn = Array.isArray(value) ? value.length > 0 : !negatives.includes(String(value).toLowerCase());
  return RegExp(isOn ? on : off).test(snakeCase(name));
}

/** @param {string} name Such as `includeAPIKeys`. */
function snakeCase(name) {
  return name.replace(/[a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z])/g, "$& ").toLowerCase().match(/[a-z\d]+/g)?.join("_") ?? "";
}
