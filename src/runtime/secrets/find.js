// Finding a secret in text, however the text has escaped or encoded it.
/** @import { Secret } from "../model.js" */
import { utf8Characters } from "../values.js";
import { isDistinctive } from "./known.js";

/**
 * A secret, with each way in which it may be written.
 * @typedef {Secret & { spellings: string[], isDistinctive: boolean }} SpelledSecret
 * @typedef {[start: number, end: number]} Span
 */

/**
 * Whether a secret that could be ordinary data, such as `admin`, is meant where it stands as a word after this text.
 * @typedef {(secret: Secret, before: string) => boolean} Filter
 */

/** One escaped character, in JSON, a URL or HTML. Text that is quoted several times has repeated escapes. */
const ESCAPE = /\\{1,8}(?:u([\da-f]{4})|(\W))|%(?:25){0,3}([\da-f]{2})|&(?:amp;){0,3}(?:#(\d{1,7})|#x([\da-f]{1,6})|(\w{2,7}));/gi;

/** @type {Record<string, string>} */
const ENTITIES = {
  amp: "&", apos: "'", ast: "*", bsol: "\\", colon: ":", comma: ",", commat: "@", dollar: "$", equals: "=", excl: "!",
  gt: ">", lowbar: "_", lpar: "(", lt: "<", num: "#", percnt: "%", period: ".", plus: "+", quest: "?", quot: '"',
  rpar: ")", semi: ";", sol: "/", vert: "|",
};

/** How much of the text before a match a filter is shown. */
const CONTEXT = 64;

/**
 * @param {Secret} secret
 * @returns {SpelledSecret}
 */
export function spell(secret) {
  const { value, isEncoded } = secret;
  const distinctive = isDistinctive(value);
  const bytes = utf8Characters(value);
  // What a secret yields inside the base64 of a longer text depends on where it starts within a group of three bytes.
  const inLongerText = (/** @type {number} */ offset) =>
    btoa(" ".repeat(offset) + bytes).slice(Math.ceil((offset * 4) / 3), ((offset + bytes.length) * 4) / 3);
  const base64 = [btoa(bytes), ...(distinctive ? [0, 1, 2] : []).map(inLongerText)];
  const spellings = [
    // A form decodes `+` as a space, and encodes a space as `+`.
    ...[value, bytes].flatMap((text) => [text, text.replaceAll("+", " "), text.replaceAll(" ", "+")]),
    ...base64.flatMap((text) => [text, text.replaceAll("+", "-").replaceAll("/", "_")]),
  ].flatMap((text) => [text, unescapeText(text), text.replace(/==?$/, "")]);
  return { ...secret, spellings: [...new Set(spellings)].filter(Boolean), isDistinctive: isEncoded || distinctive };
}

/**
 * Where `text` holds a secret. The spans are in order, and do not overlap.
 * @param {string} text
 * @param {SpelledSecret[]} secrets
 * @param {Filter} filter
 * @returns {Span[]}
 */
export function findSecrets(text, secrets, filter) {
  const unescaped = unescapeText(text);
  const escaped = unescaped === text ? [] : spansBeforeUnescaping(text, mergeSpans(search(unescaped, secrets, filter)));
  return mergeSpans([...search(text, secrets, filter), ...escaped]);
}

/**
 * Whether `text` holds any spelling at all. Nearly no reply does, and this is quicker than finding where.
 * @param {string} text
 * @param {SpelledSecret[]} secrets
 */
export function mayHoldSecret(text, secrets) {
  const forms = secrets.length > 0 ? [...new Set([text, unescapeText(text)])] : [];
  return forms.some((form) => secrets.some(({ spellings }) => spellings.some((spelling) => form.includes(spelling))));
}

/**
 * @param {string} text
 * @param {SpelledSecret[]} secrets
 * @param {Filter} filter
 */
function search(text, secrets, filter) {
  /** @type {Span[]} */
  const spans = [];
  for (const secret of secrets) {
    for (const spelling of secret.spellings) {
      for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + 1)) {
        const end = start + spelling.length;
        const isWord = !/[\p{L}\p{N}]/u.test(text.charAt(start - 1) + text.charAt(end));
        if (secret.isDistinctive || (isWord && filter(secret, text.slice(Math.max(0, start - CONTEXT), start)))) spans.push([start, end]);
      }
    }
  }
  return spans;
}

/** @param {Span[]} spans */
function mergeSpans(spans) {
  /** @type {Span[]} */
  const merged = [];
  for (const [start, end] of spans.toSorted((one, other) => one[0] - other[0])) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** @param {string} text */
function unescapeText(text) {
  return text.replace(ESCAPE, unescapeOne);
}

/**
 * The character that a match of ESCAPE stands for. A percent-encoded byte becomes the character with its number.
 * @param {string[]} match
 */
function unescapeOne(...[whole, unit, literal, byte, decimal, hex, entity]) {
  if (literal) return literal;
  if (entity) return Object.hasOwn(ENTITIES, entity) ? ENTITIES[entity] : whole;
  const code = decimal ? Number(decimal) : parseInt(unit ?? byte ?? hex, 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
}

/**
 * Moves spans of the unescaped text to where they are in `text`.
 * @param {string} text
 * @param {Span[]} spans In order.
 * @returns {Span[]}
 */
function spansBeforeUnescaping(text, spans) {
  const escapes = text.matchAll(ESCAPE);
  let escape = escapes.next().value;
  let shift = 0;
  const move = (/** @type {number} */ position) => {
    while (escape && escape.index < position + shift) {
      shift += escape[0].length - unescapeOne(...escape).length;
      escape = escapes.next().value;
    }
    return position + shift;
  };
  return spans.map(([start, end]) => [move(start), move(end)]);
}
