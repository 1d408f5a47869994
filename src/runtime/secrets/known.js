// What counts as a secret: by the name that it goes under, and by its own look.
/** @import { Secret } from "../model.js" */

export const MASK = "[redacted]";

/**
 * Whether a header or argument with this name may be a credential. A wrong yes costs little, so this errs that way.
 * @param {string} name
 */
export function isCredentialName(name) {
  return /auth|(?<!potency.?)key|token|secret|passw|cookie/i.test(name);
}

/**
 * Whether a field with this name holds a secret. A wrong yes changes a reply's data, so this errs the other way.
 * @param {string} name
 */
export function isSecretField(name) {
  const letters = name.toLowerCase().replace(/[^a-z]/g, "");
  if (/(next|page|paging|pagination|continuation|cursor|sync)token$/.test(letters)) return false;
  return /(passw(or)?d|passphrase|secret|token|authorization|cookie|credentials?|(api|access|auth|secret|private)key)$/.test(letters);
}

/**
 * Whether a secret is too unusual to turn up in ordinary data by chance, as `admin`, `1234` and `test-key` might.
 * @param {string} value
 */
export function isDistinctive(value) {
  const isWordOrNumber = /^(\p{L}\p{Ll}*|\p{Lu}+|[\d.:-]+)$/u.test(value);
  if (isWordOrNumber) return value.length >= 16;
  const looksRandom = /\d\p{L}/u.test(value);
  return value.length >= (looksRandom ? 8 : 10);
}

/**
 * The parts of a header's or argument's value that an API may quote by themselves.
 * @param {string} name
 * @param {string} value
 * @returns {Secret[]}
 */
export function secretsInHeader(name, value) {
  if (name.toLowerCase() === "cookie") return value.split(/; */).map((pair) => ({ value: pair.replace(/^[^=]*=/, "") }));
  const [, prefix, rest] = /^(\w+) +(\S+)$/.exec(value) ?? [];
  if (!rest) return [{ name, value }];
  const token = { name, value: rest, isEncoded: prefix.toLowerCase() === "basic" };
  // Outside `Authorization`, the first word may be part of the secret, as in a passphrase.
  return /authorization$/i.test(name) ? [token] : [token, { name, value }];
}
