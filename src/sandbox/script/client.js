// `api`: the SDK's calls, over a transport that can only name an operation or ask for what follows a reply.
/** @import { Answer, Reader, RequestOptions } from "../../runtime/model.js" */
/** @import { Head, Kind, Method, Outcome, Payload } from "./model.js" */
import { TextEncoder } from "../../js/web/encoding.js";
import { Headers } from "../../js/web/headers.js";
import { counted, host } from "../../js/web/host.js";
import { ListCall, StreamCall, startCall } from "../../runtime/call.js";
import { ApiError } from "../../runtime/errors.js";
import { findItems, incompleteList } from "../../runtime/reply/items.js";
import { parseExactly } from "./json.js";
import { argumentsToJson, tellHost } from "./output.js";

/**
 * The requests that the host has yet to answer.
 * @type {Map<number, (answer: [Outcome, Payload]) => void>}
 */
export const unanswered = new Map();
/**
 * The requests whose replies were iterated over as lists. Any other list that goes on is noted in the answer.
 * @type {Set<number>}
 */
export const iterated = new Set();
let callsMade = 0;

/** A call that got no answer from the API. */
export class CallError extends Error {
  name = "CallError";

  /**
   * @param {Kind} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** One call by a script, and all that follows from it. */
class Exchange {
  #method;
  #stack;

  /**
   * @param {Method} method
   * @param {string} stack Where the script made the call.
   */
  constructor(method, stack) {
    this.#method = method;
    this.#stack = stack;
  }

  /**
   * @param {unknown} args
   * @param {RequestOptions | undefined} options
   * @param {Reader} reader
   */
  async start(args, options, reader) {
    const { call, stream } = this.#method;
    let given;
    try {
      if (options?.headers || options?.fetch) throw new TypeError("a script cannot set `headers` or `fetch`");
      given = argumentsToJson(args ?? {});
    } catch (cause) {
      throw this.#placed(
        new CallError("arguments", `${call} was not called: ${cause instanceof Error ? cause.message : cause}`),
      );
    }
    const events = stream ? await reader.wantsEvents() : false;
    return this.#fetch({ call: { name: call, bytes: given.bytes, events } }, given.json);
  }

  /** @param {Error} error */
  #placed(error) {
    error.stack = `${error}${this.#stack}`;
    return error;
  }

  /**
   * @param {number} id
   * @param {object} message
   * @param {string} [payload]
   * @returns {Promise<[Outcome, Payload]>}
   */
  #request(id, message, payload) {
    tellHost(message, payload);
    return new Promise((resolve) => unanswered.set(id, resolve));
  }

  /**
   * @param {{ call: { name: string, bytes: string[][], events: boolean } } | { after: number }} what
   * @param {string} [args]
   * @returns {Promise<Answer>}
   */
  async #fetch(what, args) {
    const id = callsMade++;
    const [{ head, error }, payload] = await this.#request(id, { fetch: { what, stack: this.#stack } }, args);
    if (!head) throw this.#placed(new CallError(error?.kind ?? "api", error?.message ?? ""));
    const { status, body } = head;
    const headers = /** @type {any} */ (new Headers(head.headers));
    if (error) throw this.#placed(new ApiError(this.#method.call, status, headers, bodyValue(body, payload)));

    const pieces = () => (body === "stream" ? this.#lines(id) : [payload]);
    return {
      status,
      headers,
      read: async () => (body === "stream" ? this.#whole(id) : bodyValue(body, payload)),
      async *chunks() {
        for await (const piece of pieces())
          yield typeof piece === "string" ? new TextEncoder().encode(piece) : counted(piece);
      },
      turn: (data) => this.#turn(id, head, data),
    };
  }

  /**
   * The host has turned the page already, so this only finds the items.
   * @param {number} id
   * @param {Head} head
   * @param {unknown} data
   */
  #turn(id, { repeated, hasNext, stuck }, data) {
    iterated.add(id);
    const { items, error } = findItems(this.#method, data);
    const message = error ? incompleteList(this.#method, error) : stuck;
    return {
      items: items.slice(repeated),
      repeated,
      next: hasNext ? () => this.#fetch({ after: id }) : undefined,
      error: message ? this.#placed(new CallError("api", message)) : undefined,
    };
  }

  /**
   * A stream that is awaited is its text, unless the result's type promises something else.
   * @param {number} id
   */
  async #whole(id) {
    const { call, mayBeText } = this.#method;
    if (mayBeText) return (await Array.fromAsync(this.#lines(id))).join("");
    tellHost({ close: { id } });
    throw this.#placed(new CallError("api", `${call} answered with a stream: read it with \`for await\``));
  }

  /** @param {number} id */
  async *#lines(id) {
    try {
      for (;;) {
        const [{ error }, lines] = await this.#request(id, { read: { id } });
        if (error) throw this.#placed(new CallError(error.kind, error.message));
        if (!lines) return;
        yield lines;
      }
    } finally {
      tellHost({ close: { id } });
    }
  }
}

/**
 * @param {Head["body"]} body
 * @param {Payload} payload
 */
function bodyValue(body, payload) {
  if (typeof payload !== "string") return counted(payload);
  if (body === "empty") return undefined;
  return body === "json" ? parseExactly(payload) : payload;
}

/** @param {Method} method */
function functionOf(method) {
  /** @type {(args?: unknown, options?: RequestOptions) => Promise<unknown>} */
  const value = (args, options) => {
    // The stack is saved now, since it is gone by the time the call fails.
    const site = { stack: "" };
    Error.captureStackTrace(site, value);
    const stack = String(site.stack).slice("Error".length);
    return startCall(method, (reader) => new Exchange(method, stack).start(args, options, reader), { ListCall, StreamCall });
  };
  return value;
}

/**
 * The client, or one of its sources or groups. Members are made when they are first named, so that the API's size costs
 * a script nothing.
 * @param {string} path
 * @returns {object}
 */
function holderOf(path) {
  /** @type {Map<string | symbol, object | null>} */
  const made = new Map();
  const member = (/** @type {string | symbol} */ name) => {
    if (typeof name === "string" && name && !made.has(name)) made.set(name, memberAt(path ? `${path}.${name}` : name));
    return made.get(name) ?? undefined;
  };
  return new Proxy(
    {},
    {
      get: (target, name) => member(name) ?? Reflect.get(target, name),
      has: (target, name) => Boolean(member(name)) || name in target,
      ownKeys: () => JSON.parse(host.ask("describe", path)),
      getOwnPropertyDescriptor: (_, name) => member(name) && { value: member(name), enumerable: true, configurable: true },
    },
  );
}

/** @param {string} path */
function memberAt(path) {
  /** @type {string} */
  const json = host.ask("describe", path);
  if (json === "null") return null;
  return json.startsWith("[") ? holderOf(path) : functionOf(JSON.parse(json));
}

export const api = holderOf("");
