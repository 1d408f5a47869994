// The styles that few documents ask for.
/** @import { Encoding, Escape, Pair } from "../model.js" */
import { joinPairs } from "./styles.js";
import { isObject, plain } from "./values.js";

/**
 * What stands between the items of a value that is not exploded.
 * @type {(style: string, escape: Escape) => string}
 */
export const delimiter = (style, escape) =>
  escape({ spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" }[style] ?? "") || ",";

/** @type {(pairs: Pair[], value: unknown, encoding: Encoding) => string} */
export const styledSegment = (pairs, value, { style, explode, type }) => {
  if (style === "matrix") return pairs.map(([name, text]) => `;${name}${text && `=${text}`}`).join("");
  const [lead, separator] = style === "label" ? [".", "."] : ["", ","];
  const isKeyed = explode && !type && isObject(plain(value)) && !Array.isArray(value);
  return lead + (isKeyed ? joinPairs(pairs, separator) : pairs.map((pair) => pair[1]).join(separator));
};
