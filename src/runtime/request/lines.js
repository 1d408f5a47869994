// Bodies of JSON Lines and JSON text sequences.
import { stringifyJson } from "../json.js";

/**
 * @param {unknown[]} items
 * @param {string} mediaType
 */
export function encodeLines(items, mediaType) {
  const lead = /json-seq/i.test(mediaType) ? "\x1e" : "";
  return items.map((item) => `${lead}${stringifyJson(item ?? null)}\n`).join("");
}
