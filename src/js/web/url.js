// `URL` and `URLSearchParams`. All parsing and serializing is done in Rust, in mod.rs.
import { host } from "./host.js";

/** @typedef {[name: string, value: string]} Pair */

const URL_PARTS = [
  "href",
  "origin",
  "protocol",
  "username",
  "password",
  "host",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
];

/** @type {(query: string) => Pair[]} */
const parseQuery = (query) => JSON.parse(host.ask("parseQuery", query.replace(/^\?/, "")));

/** @type {(value: unknown) => string} */
const wellFormed = (value) => String(value).toWellFormed();

/**
 * Links `parameters` to a URL: they take its query's pairs, and call `write` when they change.
 * @type {(parameters: URLSearchParams, query: string, write: (query: string) => void) => void}
 */
let followQuery;

export class URLSearchParams {
  /** @type {Pair[]} */
  #pairs;
  /** @type {((query: string) => void) | undefined} */
  #write;

  static {
    followQuery = (parameters, query, write) => {
      parameters.#pairs = parseQuery(query);
      parameters.#write = write;
    };
  }

  /** @param {string | Iterable<unknown[]> | Record<string, unknown>} [init] */
  constructor(init = "") {
    if (typeof init !== "object" || init === null) {
      this.#pairs = parseQuery(String(init));
    } else {
      this.#pairs = Array.from(Symbol.iterator in init ? init : Object.entries(init), (pair) => {
        if (pair.length !== 2) throw new TypeError("Each pair must be a name and a value");
        return [wellFormed(pair[0]), wellFormed(pair[1])];
      });
    }
  }

  /** @param {(pairs: Pair[]) => Pair[]} change */
  #update(change) {
    this.#pairs = change(this.#pairs);
    this.#write?.(this.toString());
  }

  /** @type {(name: string, value?: string) => (pair: Pair) => boolean} */
  #matching(name, value) {
    return (pair) => pair[0] === wellFormed(name) && (value === undefined || pair[1] === wellFormed(value));
  }

  get size() {
    return this.#pairs.length;
  }

  /** @type {(name: string, value: string) => void} */
  append(name, value) {
    this.#pairs.push([wellFormed(name), wellFormed(value)]);
    this.#write?.(this.toString());
  }

  /** @type {(name: string, value?: string) => void} */
  delete(name, value) {
    this.#update((pairs) => pairs.filter((pair) => !this.#matching(name, value)(pair)));
  }

  /** @param {string} name */
  get(name) {
    return this.getAll(name)[0] ?? null;
  }

  /** @param {string} name */
  getAll(name) {
    return this.#pairs.filter(this.#matching(name)).map(([, value]) => value);
  }

  /** @type {(name: string, value?: string) => boolean} */
  has(name, value) {
    return this.#pairs.some(this.#matching(name, value));
  }

  /** @type {(name: string, value: string) => void} */
  set(name, value) {
    const first = this.#pairs.find(this.#matching(name));
    if (!first) return this.append(name, value);
    first[1] = wellFormed(value);
    this.#update((pairs) => pairs.filter((pair) => pair === first || pair[0] !== first[0]));
  }

  sort() {
    this.#update((pairs) => pairs.toSorted(([one], [other]) => Number(one > other) - Number(one < other)));
  }

  /** @type {(visit: (value: string, name: string, all: URLSearchParams) => void, self?: unknown) => void} */
  forEach(visit, self) {
    for (const [name, value] of this) visit.call(self, value, name, this);
  }

  entries() {
    return this.#pairs.map(([name, value]) => [name, value]).values();
  }

  keys() {
    return this.#pairs.map(([name]) => name).values();
  }

  values() {
    return this.#pairs.map(([, value]) => value).values();
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  /** @returns {string} */
  toString() {
    return host.ask("writeQuery", JSON.stringify(this.#pairs));
  }
}

export class URL {
  /** @type {Record<string, string>} */
  #parts;
  /** @type {URLSearchParams | undefined} */
  #parameters;

  static {
    for (const part of URL_PARTS) {
      /** @type {PropertyDescriptor & ThisType<URL>} */
      const accessors = {
        enumerable: true,
        get() {
          return this.#parts[part];
        },
        set(value) {
          this.#set(part, String(value));
          if (part === "href" || part === "search") this.#share();
        },
      };
      Object.defineProperty(this.prototype, part, accessors);
    }
  }

  /**
   * @param {unknown} url
   * @param {unknown} [base]
   */
  constructor(url, base) {
    this.#parts = JSON.parse(host.ask("parseUrl", String(url), base === undefined ? base : String(base)));
  }

  /** @type {(url: unknown, base?: unknown) => URL | null} */
  static parse(url, base) {
    try {
      return new URL(url, base);
    } catch {
      return null;
    }
  }

  /** @type {(url: unknown, base?: unknown) => boolean} */
  static canParse(url, base) {
    return URL.parse(url, base) !== null;
  }

  /** @type {(part: string, value: string) => void} */
  #set(part, value) {
    this.#parts = JSON.parse(host.ask("changeUrl", this.#parts.href, part, value));
  }

  #share() {
    if (this.#parameters) followQuery(this.#parameters, this.#parts.search, (query) => this.#set("search", query));
  }

  get searchParams() {
    if (!this.#parameters) {
      this.#parameters = new URLSearchParams();
      this.#share();
    }
    return this.#parameters;
  }

  toString() {
    return this.#parts.href;
  }

  toJSON() {
    return this.#parts.href;
  }
}
