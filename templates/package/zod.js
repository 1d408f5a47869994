import * as z from "zod";

// What JSON Schema can say and Zod has no method for. A schema below may have the name of a global, such as `Set`.

/** `z.int()` would refuse a whole number beyond 2^53. */
export const integer = /* @__PURE__ */ (() => whole(z.number()))();

/** The SDK gives an integer beyond 2^53 as a bigint, and takes one. */
export const int64 = /* @__PURE__ */ (() => whole(z.any()))();

/** @param {z.ZodType} schema */
function whole(schema) {
  const isWhole = (/** @type {unknown} */ value) => Number.isInteger(value) || typeof value === "bigint";
  return schema.refine(isWhole, "Invalid input: expected integer").meta({ type: "integer" });
}

/** A `Uint8Array`, a `Blob` or a stream. */
export const bytes = /* @__PURE__ */ z.custom(isBytes, "Invalid input: expected bytes");

/** @param {any} value */
function isBytes(value) {
  return ArrayBuffer.isView(value) || typeof (value?.arrayBuffer ?? value?.[Symbol.asyncIterator]) === "function";
}

/**
 * A document's regular expression, or nothing if it is in a dialect that JavaScript cannot read.
 * @param {string} source
 */
function compile(source) {
  // Only without the `u` flag is a needless escape allowed. But then another dialect's `\A` or `\p{Alnum}` is misread.
  for (const flags of /\\[A-CE-RT-VX-Zaeghpz]|\[:\w+:]/.test(source.replace(/\\[\\B]/g, "")) ? ["u"] : ["u", ""]) {
    try {
      return new globalThis.RegExp(source, flags);
    } catch {}
  }
  return undefined;
}

/** @param {string} source */
export function pattern(source) {
  return compile(source) ?? /(?:)/;
}

/**
 * A check that applies `rule` to the values of its type, and passes any other value.
 * @param {z.ZodType} rule
 */
export function where(rule) {
  return z.superRefine((value, context) => {
    const issues = rule.safeParse(typeof value === "bigint" ? Number(value) : value).error?.issues ?? [];
    if (issues.every((issue) => issue.code !== "invalid_type")) issues.forEach((issue) => context.addIssue({ ...issue }));
  });
}

export function uniqueItems() {
  const isUnique = (/** @type {unknown} */ items) =>
    !Array.isArray(items) || new globalThis.Set(items.map(canonical)).size === items.length;
  return z.refine(isUnique, "Invalid input: expected unique items");
}

/**
 * A text that is the same for equal values, whatever the order of their keys.
 * @param {unknown} value
 * @returns {string}
 */
function canonical(value) {
  if (typeof value !== "object" || value === null) return typeof value === "string" ? globalThis.JSON.stringify(value) : String(value);
  if (isBytes(value)) return String(globalThis.Math.random());
  const entries = Object.entries(value).map(([key, each]) => `${canonical(key)}:${canonical(each)}`);
  return `${Array.isArray(value) ? "[" : "{"}${entries.toSorted().join()}}`;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {number} least */
export function minProperties(least) {
  return z.refine((value) => !isObject(value) || Object.keys(value).length >= least, `Too small: expected >=${least} keys`);
}

/** @param {number} most */
export function maxProperties(most) {
  return z.refine((value) => !isObject(value) || Object.keys(value).length <= most, `Too big: expected <=${most} keys`);
}

/**
 * A check of the values whose keys match a pattern.
 * @param {string} source
 * @param {z.ZodType} schema
 */
export function keysMatching(source, schema) {
  const keys = compile(source);
  return z.superRefine((/** @type {object} */ object, context) => {
    for (const [key, value] of Object.entries(object).filter(([name]) => keys?.test(name))) {
      for (const issue of schema.safeParse(value).error?.issues ?? []) context.addIssue({ ...issue, path: [key, ...issue.path] });
    }
  });
}

/**
 * For an object with a property such as `constructor`, which Zod would otherwise find on every object's prototype.
 * @param {z.ZodType} schema
 */
export function ownKeys(schema) {
  return z.preprocess((value) => (isObject(value) ? Object.assign(Object.create(null), value) : value), schema);
}
