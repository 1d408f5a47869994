// Serializes a script's values: results and arguments as JSON, and `console` output as lines.
import { Blob, File, contentOf } from "../../js/web/blob.js";
import { bytesOf } from "../../js/web/encoding.js";
import { host } from "../../js/web/host.js";
import { URLSearchParams } from "../../js/web/url.js";

/**
 * Sends a message to the server's process, which trusts none of them.
 * @param {object} message
 * @param {string} [payload]
 */
export function tellHost(message, payload = "") {
  host.ask("send", JSON.stringify(message), payload);
}

/** @param {unknown} value */
const isBinary = (value) => ArrayBuffer.isView(value) || value instanceof ArrayBuffer;

/**
 * Converts a value that `JSON.stringify` would write wrongly or as `{}`, such as a `Map`.
 * @param {unknown} value
 */
function portable(value) {
  if (typeof value === "string") return value.toWellFormed();
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (isBinary(value)) return bytesOf(value).toBase64();
  if (value instanceof Blob) {
    return { name: value instanceof File ? value.name : undefined, type: value.type, data: contentOf(value).toBase64() };
  }
  if (value instanceof Promise || Symbol.asyncIterator in value)
    throw new TypeError("it holds a promise that was not awaited");
  if (value instanceof Error) return { ...value, headers: undefined, name: value.name, message: value.message };
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof RegExp || value instanceof URLSearchParams) return String(value);
  return value instanceof Set || value instanceof Iterator ? [...value] : value;
}

/**
 * Bytes become base64, and long integers keep their digits.
 * @type {(value: unknown) => string}
 */
export const toJson = (value) => JSON.stringify(value, (_, each) => portable(each)) ?? "null";

/**
 * A call's arguments as JSON, and the paths of those that are bytes.
 * @param {unknown} args
 */
export function argumentsToJson(args) {
  /** @type {Map<unknown, string[]>} */
  const paths = new Map();
  /** @type {string[][]} */
  const bytes = [];
  /** @type {(this: Record<string, unknown>, key: string, each: unknown) => unknown} */
  const replace = function (key, each) {
    const pathOf = () => paths.get(this)?.concat(key) ?? [];
    // JSON would write these as `null`, which would silently drop a filter or clear a field.
    if (typeof each === "number" ? !Number.isFinite(each) : each === null && this[key] instanceof Date) {
      throw new TypeError(`\`${pathOf().join(".")}\` is ${this[key]}`);
    }
    if (isBinary(each) || each instanceof Blob) bytes.push(pathOf());
    const value = portable(each);
    if (typeof value === "object") paths.set(value, pathOf());
    return value;
  };
  return { json: JSON.stringify(args, replace) ?? "null", bytes };
}

/**
 * @param {unknown} value
 * @returns {string}
 */
export function show(value) {
  if (typeof value === "function") return `[function ${value.name}]`;
  if (value instanceof Promise) return "[a promise that was not awaited]";
  try {
    if (typeof value !== "object" || value instanceof Error) return String(value);
    // JSON would leave functions out, so that a group of the API would look empty.
    return JSON.stringify(value, (_, each) => (typeof each === "function" ? "[function]" : portable(each))) ?? "null";
  } catch (cause) {
    return `[cannot be shown: ${cause instanceof Error ? cause.message.split("\n")[0] : "it throws"}]`;
  }
}

/** How many more characters of log the host will keep. */
let logRoom = 0;

/** @param {number} characters */
export function limitLog(characters) {
  logRoom = characters;
}

/**
 * Sends a line to the host at once, so that it survives a timeout or a crash.
 * @param {unknown[]} values
 */
export function log(...values) {
  if (logRoom < 0) return;
  const [first, ...rest] = values;
  const fill = (/** @type {string} */ mark) => (rest.length > 0 ? show(rest.shift()) : mark);
  const start = typeof first === "string" ? first.replace(/%[sdifoOj]/g, fill) : values.slice(0, 1).map(show).join("");
  const line = [start, ...rest.map(show)].join(" ").slice(0, logRoom + 1);
  logRoom -= line.length + 1;
  tellHost({ log: {} }, line);
}

const ignore = () => {};

export const console = {
  ...Object.fromEntries(
    ["log", "info", "debug", "warn", "error", "trace", "table", "group"].map((name) => [name, log]),
  ),
  ...Object.fromEntries(["groupEnd", "time", "timeEnd", "timeLog", "count", "clear"].map((name) => [name, ignore])),
  dir: (/** @type {unknown} */ value) => log(value),
  assert: (/** @type {unknown} */ holds, /** @type {unknown[]} */ ...values) =>
    void (holds || log("Assertion failed", ...values)),
};
