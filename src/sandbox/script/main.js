// One script's life, as its worker drives it: `install`, `start`, then `answer` and `turn` until it has ended.
/** @import { Kind, Natives, Outcome, Payload } from "./model.js" */
import { Blob, File } from "../../js/web/blob.js";
import { crypto } from "../../js/web/crypto.js";
import { TextDecoder, TextEncoder, atob, btoa } from "../../js/web/encoding.js";
import { host } from "../../js/web/host.js";
import { URL, URLSearchParams } from "../../js/web/url.js";
import { ApiError } from "../../runtime/errors.js";
import { CallError, api, iterated, unanswered } from "./client.js";
import { keepLongIntegers, parseExactly } from "./json.js";
import { console, limitLog, log, show, toJson } from "./output.js";
import { clearTimer, fireTimer, setInterval, setTimeout } from "./timers.js";

/** What models reach for out of habit, and what to use instead. */
const ADVICE = new Map([
  [
    /^(fetch|XMLHttpRequest|WebSocket|require|process|Deno|Bun|window|document) is not defined/,
    "A script has no network, files or environment: it calls the API through `api`.",
  ],
  [
    /^(Buffer|FormData) is not defined/,
    "Bytes are a Uint8Array: use TextEncoder, TextDecoder, `Uint8Array.fromBase64(text)` and `bytes.toBase64()`. An upload may be a `File`.",
  ],
]);

/** The text of a function whose first parameter is named `api`. */
const TAKES_CLIENT = /^(async\s*)?(function[^(]*)?\(?\s*api\s*[,)=]/;

/** @type {{ value: unknown } | { error: unknown } | undefined} */
let ending;
/** @type {Natives["unhandled"]} */
let unhandledRejections;

/** @param {unknown} error */
function failWith(error) {
  ending ??= { error };
}

/** @param {Natives} natives */
export function install(natives) {
  host.ask = natives.ask;
  unhandledRejections = natives.unhandled;
  // These can block the thread, or take memory that is not counted.
  for (const name of ["WebAssembly", "SharedArrayBuffer", "Atomics"]) Reflect.deleteProperty(globalThis, name);
  keepLongIntegers();
  Error.stackTraceLimit = 20;
  const sdk = { api, ApiError, createClient: () => api, configure() {} };
  Object.assign(globalThis, sdk, {
    $$sdk: sdk,
    console,
    setTimeout,
    setInterval,
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
    queueMicrotask: (/** @type {() => void} */ job) => void Promise.resolve().then(job).catch(failWith),
    structuredClone: natives.clone,
    URL,
    URLSearchParams,
    Blob,
    File,
    TextEncoder,
    TextDecoder,
    atob,
    btoa,
    crypto,
  });
}

/**
 * @param {() => Promise<any>} script
 * @param {{ client: string, input?: string, logBytes: number }} options
 */
export function start(script, { client, input: json, logBytes }) {
  limitLog(logBytes);
  const input = json ? parseExactly(json) : {};
  const globals = /** @type {Record<string, any>} */ (globalThis);
  globals.input = input;
  globals.$$sdk[client] = api;
  globals[client] ??= api;
  const run = (/** @type {any} */ value) => {
    if (typeof value?.run === "function") return value.run(input);
    if (typeof value !== "function") return value;
    return TAKES_CLIENT.test(String(value)) ? value(api, input) : value(input);
  };
  // The script starts as a promise job, so that its stacks have no frame of ours, whose line V8 would have to count.
  Promise.resolve().then(script).then(run).then((value) => (ending ??= { value }), failWith);
}

/**
 * @param {Outcome & { id: number }} outcome
 * @param {Payload} payload
 */
export function answer(outcome, payload) {
  unanswered.get(outcome.id)?.([outcome, payload]);
  unanswered.delete(outcome.id);
}

/**
 * Does what is due. Gives the milliseconds that the worker may wait for an answer, or nothing to wait for ever.
 * @returns {string | undefined}
 */
export function turn() {
  if (!ending) {
    try {
      const wait = fireTimer();
      if (wait !== undefined || unanswered.size > 0) return wait?.toString();
      failWith(new CallError("limit", "The script would never end: it waits for a promise that nothing will settle."));
    } catch (error) {
      failWith(error);
    }
  }
  for (const reason of unhandledRejections()) log("Unhandled rejection:", reason);
  if (ending && "value" in ending) {
    try {
      return host.ask(
        "end",
        JSON.stringify({ returned: { unanswered: [...unanswered.keys()], iterated: [...iterated] } }),
        toJson(ending.value),
      );
    } catch (cause) {
      ending = {
        error: new CallError(kindOf(cause), `The script ran to its end, but its result is not JSON. ${show(cause)}`),
      };
    }
  }
  return endWith(ending?.error);
}

/** @param {unknown} error */
function endWith(error) {
  const isCall = error instanceof CallError || error instanceof ApiError;
  let message = isCall ? error.message : show(error);
  for (const [absent, advice] of ADVICE) {
    if (error instanceof ReferenceError && absent.test(error.message)) message += `. ${advice}`;
  }
  const stack = error instanceof Error ? String(error.stack) : "";
  const reply = error instanceof ApiError ? { status: error.status, body: error.body } : undefined;
  return host.ask(
    "end",
    toJson({ threw: { kind: kindOf(error), message, stack, status: reply?.status } }),
    toJson(reply?.body),
  );
}

/**
 * @param {unknown} error
 * @returns {Kind}
 */
function kindOf(error) {
  if (error instanceof CallError) return error.kind;
  if (error instanceof ApiError) return "api";
  const isTooLarge =
    error instanceof RangeError && /^(Array buffer allocation failed|Invalid string length)/.test(error.message);
  return isTooLarge ? "limit" : "runtime";
}
