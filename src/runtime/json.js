// JSON in which no digit is lost: an integer beyond 2^53 is a bigint.

/** A prefix that no real string has, for a long integer while it passes through the built-in JSON as a string. */
const newMarker = () => `${Math.random()}#`;

/**
 * @param {string} text
 * @returns {unknown}
 */
export function parseJson(text) {
  // An integer beyond 2^53 has at least sixteen digits.
  if (!/(^|[^"\d.])\d{16}/.test(text)) return JSON.parse(text);
  const marker = newMarker();
  let inString = false;
  const marked = text.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') inString = !inString;
    const isLong = !inString && /^-?[1-9]\d+$/.test(token) && !Number.isSafeInteger(Number(token));
    return isLong ? `"${marker}${token}"` : token;
  });
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value.startsWith(marker) ? BigInt(value.slice(marker.length)) : value,
  );
}

/**
 * The value of `text` if it is JSON, and otherwise the text itself.
 * @param {string} text
 */
export function parseOrKeep(text) {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/**
 * @param {unknown} value
 * @returns {string}
 */
export function stringifyJson(value) {
  try {
    return JSON.stringify(value);
  } catch {
    // The usual cause is a bigint. Any other error is thrown again below.
    const marker = newMarker();
    const marked = JSON.stringify(value, (_, each) => (typeof each === "bigint" ? marker + each : each));
    return marked.replace(RegExp(`"${marker}(.*?)"`, "g"), "$1");
  }
}
