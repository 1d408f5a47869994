// Splitting text into the words that a search compares.
import { data } from "./data.js";

/**
 * Drops a word's ending, so that `starred`, `stars` and `star` are the same.
 * @param {string} word
 */
function stem(word) {
  if (word.length <= 3) return word;
  const singular = word.replace(/ies$/u, "y").replace(/(?<=ss|us|x|ch|sh)es$|(?<![su])s$/u, "");
  const root = singular.replace(/ied$/u, "y").replace(/(?<=[aeiouy].*\w)(?:ing|(?<!e)ed)$/u, "");
  return (root === singular ? root : root.replace(/([^slfz])\1$/u, "$1")).replace(/(?<=...)e$|(?<=..l)l$/u, "");
}

/** @type {Map<string, string[]>} */
const stemsOfRun = new Map();

/**
 * The stems of `text`, with identifiers taken apart. Scripts without spaces are matched a character at a time.
 * @param {string} text
 */
export const stems = (text) =>
  (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).flatMap((run) => {
    let found = stemsOfRun.get(run);
    if (!found) {
      const parts = run.split(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?=[\u2e80-\u9fff])|(?<=[\u2e80-\u9fff])/u);
      stemsOfRun.set(run, (found = parts.map((part) => stem(part.toLowerCase().normalize("NFD").replaceAll(/[\u0300-\u036f]/gu, "")))));
    }
    return found;
  });

export const STOP_WORDS = new Set(stems("a an and any are as at back be by can did do does down for from has have how i if in into is it my no not of off on or our out please s so some someone something that the their them there this to up us want was we what when where which who why will with you your"));

/** @type {Map<string, [said: string[], meant: string[][]][]> | undefined} */
let phrasesByFirstWord;

function readSynonyms() {
  /** @type {NonNullable<typeof phrasesByFirstWord>} */
  const phrases = new Map();
  for (const [saids, meants] of data.synonyms) {
    const meant = meants.split(",").map(stems);
    for (const said of saids.split(",").map(stems)) phrases.set(said[0], [...(phrases.get(said[0]) ?? []), [said, meant]]);
  }
  return phrases;
}

/**
 * The other ways to say each phrase in `words`. The second word of two may stand apart, as in `turn it off`.
 * @param {string[]} words
 * @returns {{ positions: number[], meant: string[][] }[]}
 */
export function synonymsIn(words) {
  const phrases = (phrasesByFirstWord ??= readSynonyms());
  return words.flatMap((word, start) =>
    (phrases.get(word) ?? []).flatMap(([said, meant]) => {
      const apart = said.length === 2 && STOP_WORDS.has(said[1]) ? words.indexOf(said[1], start + 1) : -1;
      const positions = apart > 0 && apart <= start + 4 ? [start, apart] : said.map((_, at) => start + at);
      return positions.every((position, at) => words[position] === said[at]) ? [{ positions, meant }] : [];
    }),
  );
}
