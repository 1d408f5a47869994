// The styles that a document has to ask for.
/** @import { Encoding, Escape, Pair } from "../model.js" */
import { givenEntries, joinPair, percentEncode } from "./styles.js";
import { isObject, plain } from "./values.js";

/**
 * Leaves reserved characters and escapes as they are, but for those that would end the value.
 * @type {Escape}
 */
export const encodeKeepingReserved = (text) => text.replace(/%(?![\da-f]{2})|[^\w%.~:/?@!$'()*,;=-]/giu, percentEncode);

/**
 * `name[key][0]=value` for each leaf of `value`.
 * @type {(name: string, value: unknown, escape: Escape) => Pair[]}
 */
export const deepPairs = (name, value, escape) =>
  isObject(value)
    ? givenEntries(value).flatMap(([key, each]) => deepPairs(`${name}[${key}]`, plain(each), escape))
    : [[escape(name), escape(String(value))]];

/**
 * What stands between the items of a value that is not exploded.
 * @param {string} style
 * @param {Escape} escape
 */
export function delimiter(style, escape) {
  const character = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" }[style];
  return character ? escape(character) : ",";
}

/**
 * @param {Pair[]} pairs
 * @param {unknown} value
 * @param {Encoding} encoding
 */
export function styledSegment(pairs, value, { style, explode, type }) {
  if (style === "matrix") return pairs.map((pair) => `;${pair[1] ? joinPair(pair) : pair[0]}`).join("");
  const isKeyed = explode && !type && isObject(plain(value)) && !Array.isArray(value);
  const texts = pairs.map((pair) => (isKeyed ? joinPair(pair) : pair[1]));
  return style === "label" ? `.${texts.join(".")}` : texts.join(",");
}
