// JSON in which no digit is lost: an integer beyond 2^53 is a bigint.

/** Tags a long integer while it passes through the built-in JSON as a string. */
const MARK = `${Math.random()}#`;

/**
 * Whether `text` has sixteen digits that are neither a fraction nor the start of a string. It looks back from every
 * sixteenth character, and so skips most.
 * @type {(text: string) => boolean}
 */
const mayHaveLongInteger = (text) => {
  for (let start = -1, at; (at = start + 16) < text.length; start = at > start ? at : at + 16) {
    while (at > start && (text.charCodeAt(at) ^ 48) < 10) at--;
    if (at === start && !/["\d.]/.test(text[at])) return true;
  }
  return false;
};

/** @type {(text: string) => unknown} */
export const parseJson = (text) => {
  if (!mayHaveLongInteger(text)) return JSON.parse(text);
  let inString = false;
  const marked = text.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') inString = !inString;
    return !inString && /^-?[1-9]\d+$/.test(token) && Math.abs(+token) >= 2 ** 53 ? `"${MARK}${token}"` : token;
  });
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value.startsWith(MARK) ? BigInt(value.slice(MARK.length)) : value,
  );
};

/** @type {(value: unknown) => string} */
export const stringifyJson = (value) => {
  try {
    return JSON.stringify(value);
  } catch {
    // It holds a bigint. Any other fault is thrown again below.
    const marked = JSON.stringify(value, (_, each) => (typeof each === "bigint" ? MARK + each : each));
    return marked.replace(RegExp(`"${MARK}(.*?)"`, "g"), "$1");
  }
};
