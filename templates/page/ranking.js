// Ranks operations for a query in plain words. It has the synonyms of `twinspec search`, but not its word vectors,
// which would add over a megabyte to the page.
/** @import { Operation } from "./model.js" */
/** @import { Posting, Postings } from "./terms.js" */
import { data, titleOf } from "./data.js";
import { holdersOf, nounsOf, rarity, terms } from "./terms.js";
import { STOP_WORDS, stems, synonymsIn } from "./words.js";

// What a substitute for one of the query's words counts for. The word itself counts for 1.
const PHRASE = 0.9;
const SYNONYM = 0.8;
const NEAR_MISS = 0.7;
/** `open` means `create` in `open an issue`, but not in `list open issues`. */
const VERB_OUT_OF_PLACE = 0.4;
/** The bonus for an operation that does what the query's verb asks for. */
const SAME_ACTION = 1.25;
const MAX_QUERY_WORDS = 24;

const [GET, LIST, CREATE, UPDATE, DELETE] = stems("get list create update delete");
const ACTIONS = new Set([GET, LIST, CREATE, UPDATE, DELETE]);

/** @param {Operation} operation */
function actionOf(operation) {
  const { read, item, method, call } = operation;
  const verbs = [titleOf(operation), call.split(".")[1] ?? ""].map((text) => stems(text)[0]);
  if (read) return item !== undefined || verbs.includes(LIST) ? LIST : GET;
  return method === "DELETE" ? DELETE : (verbs.find((verb) => ACTIONS.has(verb)) ?? (method === "POST" ? verbs[0] : UPDATE));
}

/**
 * Whether one letter is missing, extra or wrong, or two are swapped.
 * @type {(one: string, other: string) => boolean}
 */
function isTypoOf(one, other) {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const [rest, otherRest] = [one.slice(at), other.slice(at)];
  return [rest.slice(1), rest[1] + rest[0] + rest.slice(2)].includes(otherRest) || [rest, rest.slice(1)].includes(otherRest.slice(1));
}

/**
 * The words that `word` may be the start of, if it is still being typed, or a misspelling of, if the API lacks it.
 * @type {(word: string, isLast: boolean) => string[]}
 */
function nearMisses(word, isLast) {
  if (terms().has(word)) return [];
  return [...terms().keys()].filter((other) => ((isLast || word.length >= 4) && other.startsWith(word)) || (word.length >= 5 && isTypoOf(word, other)));
}

/**
 * Each operation's score by the words alone, and the actions that the query's verb asks for.
 * @param {string[]} words
 */
function matchWords(words) {
  /** @type {Postings[]} */
  const credits = words.map(() => new Map());
  /** @type {(position: number, holders: Postings, weight: number, maxRarity?: number) => void} */
  const credit = (position, holders, weight, maxRarity = Infinity) => {
    const worth = weight * Math.min(rarity(holders.size), maxRarity);
    for (const [at, { strength, title, resource }] of holders) {
      const best = credits[position].get(at) ?? { strength: 0, title: 0, resource: 0 };
      credits[position].set(at, { strength: Math.max(best.strength, worth * strength), title: Math.max(best.title, weight * title), resource: Math.max(best.resource, weight * resource) });
    }
  };
  const synonyms = synonymsIn(words);
  for (const [position, word] of words.entries()) {
    if (STOP_WORDS.has(word)) continue;
    credit(position, holdersOf([word]), 1);
    const isLast = position === words.length - 1;
    const isEveryday = synonyms.some(({ positions }) => positions.includes(position));
    if (isLast || !isEveryday) for (const other of nearMisses(word, isLast)) credit(position, holdersOf([other]), isEveryday ? NEAR_MISS / 2 : NEAR_MISS);
    if (!isLast) for (const half of [position, position + 1]) credit(half, holdersOf([word + words[position + 1]]), NEAR_MISS);
  }

  const verb = words.findIndex((word) => !STOP_WORDS.has(word));
  const wanted = new Set([words[verb]]);
  for (const { positions, meant } of synonyms) {
    const telling = positions.filter((position) => !STOP_WORDS.has(words[position]));
    const [weight, maxRarity] = positions.length > 1 ? [PHRASE, Infinity] : [SYNONYM, rarity(terms().get(words[positions[0]])?.size ?? 0)];
    for (const other of meant) {
      const isMisplaced = other.length === 1 && ACTIONS.has(other[0]) && positions[0] !== verb;
      if (positions[0] === verb && (positions.length > 1 || !ACTIONS.has(words[verb]))) wanted.add(other[0]);
      for (const position of telling) credit(position, holdersOf(other), (weight * (isMisplaced ? VERB_OUT_OF_PLACE : 1)) / Math.sqrt(telling.length), maxRarity);
    }
  }
  /** @param {number} at */
  const scoreOf = (at) => {
    const sum = (/** @type {keyof Posting} */ part) => credits.reduce((total, each) => total + (each.get(at)?.[part] ?? 0), 0);
    return sum("strength") * (1 + 0.3 * Math.min(sum("title"), 1) + 0.25 * Math.min(sum("resource"), 1));
  };
  return { scoreOf, wanted };
}

/**
 * 2 if the query is the operation's name or endpoint, 1 if it is part of one, and otherwise 0.
 * @type {(query: string, operation: Operation) => number}
 */
function exactness(query, { call, tool, method, path }) {
  const names = [call, `${data.client}.${call}`, tool, path, `${method} ${path}`].map((name) => name.toLowerCase());
  return names.includes(query) ? 2 : Number(/[./_]/u.test(query) && names.some((name) => name.includes(query)));
}

/**
 * The operations that match, best first.
 * @param {string} query
 */
export function rank(query) {
  const { scoreOf, wanted } = matchWords(stems(query).slice(0, MAX_QUERY_WORDS));
  const lowered = query.trim().toLowerCase();
  // A question, or a query with no verb such as `overdue loans`, asks for a read.
  const isQuestion = /^(?:what|which|who|when|where|is|are|how (?:many|much))\b/u.test(lowered);
  if (isQuestion) wanted.clear();
  if (isQuestion || wanted.has(GET) || (/^\S+s(?: |$)|^\S+ \S+s$/u.test(lowered) && ![...wanted].some((verb) => ACTIONS.has(verb)))) wanted.add(LIST);
  if (isQuestion) wanted.add(GET);

  const scored = data.operations.flatMap((operation, at) => {
    const [exact, byWords] = [exactness(lowered, operation), scoreOf(at)];
    if (exact === 0 && byWords === 0) return [];
    const action = actionOf(operation);
    const agreement = wanted.has(action) ? SAME_ACTION : action === DELETE ? 0.9 : 1;
    const prior = (operation.deprecated ? 0.8 : 1) / (1 + 0.04 * nounsOf(operation).length);
    return [{ operation, exact, score: byWords * agreement * prior }];
  });
  return scored.toSorted((one, other) => other.exact - one.exact || other.score - one.score).map(({ operation }) => operation);
}
