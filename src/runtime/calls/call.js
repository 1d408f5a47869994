/** @import { Answer, Route, Wanted } from "../model.js" */
import { readEvents } from "./events.js";

/** What every method returns: a promise of the payload that can also be read as a list, as events or as bytes. */
export class Call {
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
    this.#route = route;
    this.#answer = open(() => this.#wanted);
  }

  /**
   * The body is read only for those who ask.
   * @type {Promise<unknown>["then"]}
   */
  // oxlint-disable-next-line unicorn/no-thenable -- it is a promise
  then(fulfilled, rejected) {
    this.#wanted ??= "whole";
    return (this.#data ??= this.#answer.then((answer) => answer.read())).then(fulfilled, rejected);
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
    if (this.#route.stream) {
      this.#wanted ??= "events";
      yield* readEvents(this.#route, await this.#answer);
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

// It inherits `catch` and `finally`, which go through `then`.
Object.setPrototypeOf(Call.prototype, Promise.prototype);
