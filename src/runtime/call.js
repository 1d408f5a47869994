// What a method returns: a promise of the payload, which for a list or a stream can also be iterated.
/** @import { Answer, Parts, Reader, Reading, Route } from "./model.js" */
import { readEvents } from "./reply/events.js";
import { withValue } from "./values.js";

/**
 * Sends the request, whether or not anyone reads the reply.
 * @typedef {(reader: Reader) => Promise<Answer>} Send
 */

/**
 * @param {Route} route
 * @param {Send} send
 * @param {Pick<Parts, "ListCall" | "StreamCall">} [parts]
 */
export function startCall(route, send, parts = route.parts) {
  const Kind = route.stream ? parts.StreamCall : route.items && parts.ListCall;
  return new (Kind ?? Call)(route, send);
}

/** @extends {Promise<any>} */
class Call extends Promise {
  #answer;
  /** @type {Reading | undefined} */
  #reading;
  /** @type {Promise<unknown> | undefined} */
  #data;
  #route;

  /**
   * @param {Route} route
   * @param {Send} send
   */
  constructor(route, send) {
    // The inherited promise is never used: `then` reads the body, and only for those who ask.
    super(() => {});
    this.#route = route;
    this.#answer = send({
      reading: () => this.#reading,
      // A `for await` begins only after the method has returned, so this waits a tick.
      wantsEvents: () => Promise.resolve().then(() => this.#reading === "events"),
    });
  }

  static get [Symbol.species]() {
    return Promise;
  }

  /** @protected */
  get route() {
    return this.#route;
  }

  /**
   * @protected
   * @param {Reading} reading
   */
  answer(reading) {
    this.#reading ??= reading;
    return this.#answer;
  }

  /** @type {Promise<any>["then"]} */
  // oxlint-disable-next-line unicorn/no-thenable -- it is a promise
  then(fulfilled, rejected) {
    this.#data ??= this.answer("whole").then((answer) => answer.read());
    return this.#data.then(fulfilled, rejected);
  }

  async withResponse() {
    /** @type {unknown} */
    const data = await this;
    const { status, headers } = await this.#answer;
    return { data, status, headers };
  }

  async *chunks() {
    yield* (await this.answer("bytes")).chunks();
  }
}

// webpack keeps any class that has a computed key, so only this small one has the iterator.
class IterableCall extends Call {
  [Symbol.asyncIterator]() {
    return this.each();
  }

  /**
   * @protected
   * @returns {AsyncGenerator<unknown>}
   */
  async *each() {}

  /** @param {{ limit?: number }} [options] */
  all(options) {
    return collect(this, options?.limit);
  }
}

export class ListCall extends IterableCall {
  /** Whether the stub knows a way from page to page. Verification asks, since no made-up reply could show it. */
  get paged() {
    return Boolean(this.route.paging);
  }

  /** This page's new items, alone and in their reply, and where the next page is. An infinite query walks a list this way. */
  async turn() {
    const data = await this;
    const turn = (await this.answer("whole")).turn(data);
    return { ...turn, data: this.#withOnly(turn, data) };
  }

  /**
   * A walk may fetch items twice to find its place, or ask past the end and get no reply. This gives a reply without that.
   * @param {{ items: unknown[], repeated: number }} turn
   * @param {unknown} data
   */
  #withOnly({ items, repeated }, data) {
    if (data !== undefined && !repeated) return data;
    return this.route.items?.length ? withValue(data, this.route.items, items) : items;
  }

  async *#walk() {
    /** @type {unknown} */
    let data = await this;
    let answer = await this.answer("whole");
    for (;;) {
      const turn = answer.turn(data);
      yield { data, turn };
      if (turn.error) throw turn.error;
      if (!turn.next) return;
      answer = await turn.next();
      data = await answer.read();
    }
  }

  async *pages() {
    for await (const { data, turn } of this.#walk()) {
      const page = this.#withOnly(turn, data);
      if (page === data || turn.items.length > 0) yield page;
    }
  }

  /** @protected */
  async *each() {
    for await (const { turn } of this.#walk()) yield* turn.items;
  }
}

export class StreamCall extends IterableCall {
  /** @protected */
  async *each() {
    yield* readEvents(this.route, await this.answer("events"));
  }
}

/**
 * @param {AsyncIterable<unknown>} source
 * @param {number} limit
 */
async function collect(source, limit = Infinity) {
  const items = [];
  for await (const item of source) {
    if (items.length < limit) items.push(item);
    // Leaving now, and not at the next item, saves asking for another page.
    if (items.length >= limit) break;
  }
  return items;
}
