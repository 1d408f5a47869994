// JSON in which no digit is lost: an integer beyond 2^53 is a bigint.

/** Tags a long integer while it passes through the built-in JSON as a string. */
const newMark = () => `#${Math.random().toString(36).slice(2)}#`;

/**
 * @param {string} text
 * @returns {unknown}
 */
export function parseJson(text) {
  if (!/(?:^|[\s:,[-])\d{16}/.test(text)) return JSON.parse(text);
  const mark = newMark();
  let inString = false;
  const marked = text.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') inString = !inString;
    const isLong = !inString && /^-?[1-9]\d+$/.test(token) && Math.abs(Number(token)) >= 2 ** 53;
    return isLong ? `"${mark}${token}"` : token;
  });
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value,
  );
}

/**
 * @param {unknown} value
 * @returns {string}
 */
export function stringifyJson(value) {
  try {
    return JSON.stringify(value);
  } catch {
    // It holds a bigint. Any other fault is thrown again below.
    const mark = newMark();
    const marked = JSON.stringify(value, (_, each) => (typeof each === "bigint" ? mark + each : each));
    return marked.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1");
  }
}
