// Finding a secret in text, however the text has escaped or encoded it.
/** @import { Secret } from "../model.js" */
import { utf8Characters } from "../values.js";
import { isDistinctive } from "./known.js";

/**
 * One way in which a secret may be written.
 * @typedef {{ text: string, isDistinctive: boolean, secret: Secret }} Spelling
 * @typedef {[start: number, end: number]} Span
 * @typedef {(spelling: Spelling, before: string, after: string) => boolean} Filter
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
 * @returns {Spelling[]}
 */
export function spellingsOf(secret) {
  const { value, isEncoded } = secret;
  if (!value) return [];
  // A form decodes `+` as a space, and encodes a space as `+`.
  const variants = [value, utf8Characters(value)].flatMap((text) => [text, text.replaceAll("+", " "), text.replaceAll(" ", "+")]);
  const texts = variants.flatMap((text) => [text, unescapeText(text)]);
  const distinctive = Boolean(isEncoded) || isDistinctive(value);
  const spell = (/** @type {string} */ text) => ({ text, isDistinctive: distinctive, secret });
  if (isEncoded) return [...new Set([...texts, value.replace(/=+$/, "")])].map(spell);
  return [...new Set([...texts, ...base64Spellings(value, distinctive)])].map(spell);
}

/**
 * A secret's base64 and, if asked, the characters that it yields inside the base64 of a longer text. Those depend on
 * where it starts within a group of three bytes.
 * @param {string} value
 * @param {boolean} inLongerText
 */
function base64Spellings(value, inLongerText) {
  const bytes = utf8Characters(value);
  const inside = [0, 1, 2].map((offset) => {
    const encoded = btoa("\0".repeat(offset) + bytes);
    return encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
  });
  const standard = [btoa(bytes), btoa(bytes).replace(/=+$/, ""), ...(inLongerText ? inside : [])];
  return standard.flatMap((text) => [text, text.replaceAll("+", "-").replaceAll("/", "_")]);
}

/**
 * Where `text` holds a spelling that passes the filter. The spans are in order, and do not overlap.
 * @param {string} text
 * @param {Spelling[]} spellings
 * @param {Filter} filter
 * @returns {Span[]}
 */
export function findSecrets(text, spellings, filter) {
  const spans = search(text, spellings, filter);
  const unescaped = unescapeText(text);
  if (unescaped.length === text.length) return spans;
  return mergeSpans([...spans, ...spansBeforeUnescaping(text, search(unescaped, spellings, filter))]);
}

/**
 * Whether `text` holds any spelling at all. Nearly no reply does, and this is quicker than finding where.
 * @param {string} text
 * @param {Spelling[]} spellings
 */
export function mayHoldSecret(text, spellings) {
  const holds = (/** @type {string} */ form) => spellings.some((spelling) => form.includes(spelling.text));
  if (spellings.length === 0) return false;
  if (holds(text)) return true;
  const unescaped = unescapeText(text);
  return unescaped.length < text.length && holds(unescaped);
}

/**
 * @param {string} text
 * @param {Spelling[]} spellings
 * @param {Filter} filter
 */
function search(text, spellings, filter) {
  /** @type {Span[]} */
  const spans = [];
  for (const spelling of spellings) {
    for (let start = text.indexOf(spelling.text); start >= 0; start = text.indexOf(spelling.text, start + 1)) {
      const end = start + spelling.text.length;
      if (filter(spelling, text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + 1))) spans.push([start, end]);
    }
  }
  return mergeSpans(spans);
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
  let escape = spans.length > 0 ? escapes.next().value : undefined;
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
