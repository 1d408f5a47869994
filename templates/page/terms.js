// The search index: which operations hold a word, and how prominently (BM25F).
/** @import { Html, Operation } from "./model.js" */
import { data, titleOf } from "./data.js";
import { resolve } from "./schema.js";
import { STOP_WORDS, stems } from "./words.js";

/**
 * One word in one operation: its weight from 0 to 1, and how much it makes up of the title and of the resource's name.
 * @typedef {{ strength: number, title: number, resource: number }} Posting
 * @typedef {Map<number, Posting>} Postings By the index of the operation.
 */

const LENGTH_PENALTY = 0.35;

/** @type {(html: Html | undefined, length: number) => string} */
const startOf = (html = "", length) => html.slice(0, 2 * length).replaceAll(/<[^>]*>?|&\w+;/gu, " ").slice(0, length);

/** @type {(operation: Operation) => string[]} */
export const nounsOf = ({ path }) => path.split(/[?#]/u)[0].replaceAll(/\{[^}]*\}|\.json$/gu, "").split("/").filter((part) => /\p{L}/u.test(part) && !/^v\d/u.test(part));

/**
 * Each part of an operation's text, with its weight. The first two are its title and its resource.
 * @type {[weight: number, text: (operation: Operation) => string][]}
 */
const SEARCHED = [
  [2, titleOf],
  [1.5, (operation) => nounsOf(operation).at(-1) ?? ""],
  [1.5, (operation) => nounsOf(operation).join(" ")],
  [1, ({ call }) => call],
  [0.6, ({ description }) => startOf(description, 120)],
  [0.3, ({ description }) => startOf(description, 800)],
  [0.6, ({ args }) => args.flatMap(([name, id]) => [name, ...(resolve(id).values?.slice(0, 20) ?? [])]).join(" ")],
  [0.3, ({ args }) => args.map(([, id]) => startOf(data.schemas[id].description, 120)).join(" ")],
  [0.2, ({ item, result }) => resolve(item ?? result).fields?.map(([name]) => name).join(" ") ?? ""],
];

function buildTerms() {
  /** @type {Map<string, Postings>} */
  const built = new Map();
  for (const [field, [weight, textIn]] of SEARCHED.entries()) {
    const texts = data.operations.map((operation) => stems(textIn(operation)).filter((word) => !STOP_WORDS.has(word)));
    const usual = texts.reduce((sum, words) => sum + words.length, 0) / texts.filter((words) => words.length > 0).length;
    for (const [at, words] of texts.entries()) {
      for (const word of words) {
        const postings = built.get(word) ?? new Map();
        const posting = postings.get(at) ?? { strength: 0, title: 0, resource: 0 };
        built.set(word, postings.set(at, posting));
        posting.strength += weight / (1 - LENGTH_PENALTY + (LENGTH_PENALTY * words.length) / usual);
        if (field < 2) posting[field === 0 ? "title" : "resource"] += 1 / words.length;
      }
    }
  }
  for (const postings of built.values()) for (const posting of postings.values()) posting.strength /= posting.strength + 1;
  return built;
}

/** @type {Map<string, Postings> | undefined} */
let builtTerms;

/** The index is built on first use, so that a reader who never searches does not wait for it. */
export const terms = () => (builtTerms ??= buildTerms());

/**
 * The operations that hold all of `words`.
 * @param {string[]} words
 */
export function holdersOf(words) {
  const [first = new Map(), ...others] = words.filter((word) => !STOP_WORDS.has(word)).map((word) => terms().get(word) ?? new Map());
  /** @type {Postings} */
  const holders = new Map();
  for (const [at, posting] of first) {
    const all = [posting, ...others.map((postings) => postings.get(at))];
    const sum = (/** @type {keyof Posting} */ part) => all.reduce((total, each) => total + each[part], 0);
    if (all.every(Boolean)) holders.set(at, { strength: Math.min(...all.map((each) => each.strength)), title: sum("title"), resource: sum("resource") });
  }
  return holders;
}

/** @type {(holders: number) => number} */
export const rarity = (holders) => Math.log((data.operations.length + 1) / (Math.max(holders, 1) + 0.5)) ** 0.75;
