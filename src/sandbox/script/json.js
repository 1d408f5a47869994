// A script's `JSON`, which keeps the digits of an integer beyond 2^53 by reading it as a bigint.

const { parse: builtInParse } = JSON;

/**
 * `JSON.parse`. Unlike the SDK's, which runs on any engine, it can take a number's digits from the reviver's context.
 * @param {string} text
 * @param {(this: unknown, key: string, value: unknown, context: { source?: string }) => unknown} [reviver]
 * @returns {any}
 */
export function parseExactly(text, reviver) {
  // An integer beyond 2^53 has at least sixteen digits.
  if (!/(^|[^"\d.])\d{16}/.test(text)) return builtInParse(text, reviver);
  /** @type {NonNullable<typeof reviver>} */
  const revive = function (key, value, context) {
    const digits = typeof value === "number" && !Number.isSafeInteger(value) && context.source?.match(/^-?\d+$/);
    const exact = digits ? BigInt(digits[0]) : value;
    return typeof reviver === "function" ? reviver.call(this, key, exact, context) : exact;
  };
  return builtInParse(text, revive);
}

export function keepLongIntegers() {
  JSON.parse = parseExactly;
  // oxlint-disable-next-line no-extend-native
  Object.defineProperty(BigInt.prototype, "toJSON", {
    configurable: true,
    writable: true,
    value() {
      return JSON.rawJSON(String(this));
    },
  });
}
