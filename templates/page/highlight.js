// Colours and layout for code.
import { element } from "./dom.js";

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"`;
const KEYWORD = String.raw`\b(?:import|from|await|const|for|of|new|try|catch|if|throw|instanceof)\b`;
const TOKENS = new RegExp(
  String.raw`(?<comment>//.*|/\*.*?\*/)|(?<key>(?:${STRING}|[\w$]+)(?=:))|(?<string>${STRING})|(?<keyword>(?<!\.)${KEYWORD})|(?<literal>\b(?:true|false|null)\b|-?\d[\d.e+-]*)|(?<call>[\w$]+(?=\())|[\w$]+|[^]`,
  "gu",
);

/** @type {(source: string) => (Node | string)[]} */
export const highlight = (source) =>
  Array.from(source.matchAll(TOKENS), ({ 0: text, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name]);
    return kind ? element("span", kind, text) : text;
  });

/**
 * Indents compact JSON without parsing it, since it may hold integers that a number cannot.
 * @param {string} json
 */
export function indentJson(json) {
  let depth = 0;
  const line = () => `\n${"  ".repeat(depth)}`;
  return json.replaceAll(new RegExp(String.raw`${STRING}|\{\}|\[(?:${STRING}|[\w.-]*)\]|[{}[\],:]`, "gu"), (token) => {
    if (token === ":") return ": ";
    if (token === ",") return token + line();
    if (token.length > 1) return token;
    depth += "{[".includes(token) ? 1 : -1;
    return "{[".includes(token) ? token + line() : line() + token;
  });
}
