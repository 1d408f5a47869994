/** @import { Answer, Route, Wanted } from "../model.js" */
import { readEvents } from "./events.js";

/**
 * What every method returns: a promise of the payload that can also be read as a list, as events or as bytes.
 * @extends {Promise<unknown>}
 */
export class Call extends Promise {
  static get [Symbol.species]() {
    return Promise;
  }

  #route;
  #answer;
  /** @type {ReturnType<Wanted>} */
  #wanted;
  /** @type {Promise<unknown> | undefined} */
  #data;

  /**
   * @param {Route} route
   * @param {(wanted: Wanted) => Promise<Answer>} open Sends the request, whether or not anyone reads the reply.
   */
  constructor(route, open) {
    // The promise itself is never used: `then` reads the body only for those who ask.
    super((resolve) => resolve(undefined));
    this.#route = route;
    this.#answer = open(() => this.#wanted);
  }

  /** @type {Promise<unknown>["then"]} */
  // oxlint-disable-next-line unicorn/no-thenable -- it is a promise
  then(fulfilled, rejected) {
    this.#wanted ??= "whole";
    this.#data ??= this.#answer.then((answer) => answer.read());
    return this.#data.then(fulfilled, rejected);
  }

  /** Whether the stub knows a way from page to page. Verification asks, since no made-up reply could tell. */
  get paged() {
    return !!this.#route.paging;
  }

  async withResponse() {
    const data = await this.then();
    const { status, headers } = await this.#answer;
    return { data, status, headers };
  }

  async *chunks() {
    this.#wanted ??= "bytes";
    yield* (await this.#answer).chunks();
  }

  async *#turns() {
    let data = await this.then();
    if (!this.#route.items) throw new TypeError(`${this.#route.call} is not iterable: await it`);
    for (let answer = await this.#answer; ; data = await answer.read()) {
      const { items, next, fault } = answer.turn(data);
      yield { data, items };
      if (fault) throw new Error(`${this.#route.call} cannot be read to its end: ${fault}`);
      if (!next) return;
      answer = await next();
    }
  }

  async *pages() {
    for await (const { data } of this.#turns()) yield data;
  }

  async *[Symbol.asyncIterator]() {
    const route = this.#route;
    if (route.stream) {
      this.#wanted ??= "events";
      yield* readEvents(route, await this.#answer);
    } else {
      for await (const { items } of this.#turns()) yield* items;
    }
  }

  async all({ limit = Infinity } = {}) {
    /** @type {unknown[]} */
    const items = [];
    for await (const item of this) {
      if (limit < 1 || items.push(item) >= limit) break;
    }
    return items;
  }
}
