// The SDK's use of the call path: a client's options and a call's, over `fetch`.
/** @import { Answer, Api, Args, ClientOptions, Exchange, Page, RequestOptions, Route } from "../model.js" */
import { startCall } from "../call.js";
import { fetchPage } from "../exchange/page.js";
import { Session } from "../exchange/session.js";
import { decodeBody } from "../reply/decode.js";
import { turnPage } from "../reply/paging.js";
import { fetchTransport } from "./transport.js";
import { eitherSignal } from "./waiting.js";

/** @typedef {(route: Route, args?: Args, options?: RequestOptions) => Promise<unknown>} Connection */

/**
 * Gives the function through which a client makes every call.
 * @param {Pick<Api, "server" | "schemes">} api
 * @param {ClientOptions} [given]
 * @returns {Connection}
 */
export function connect(api, given) {
  const client = given ?? {};
  const session = new Session(api, client, (work) => work(fetchTransport({ timeout: client.timeout, fetch: client.fetch })));

  return (route, args, options) =>
    startCall(route, ({ reading, wantsEvents }) => {
      /** @type {Exchange} */
      const exchange = {
        transport: fetchTransport({
          timeout: options?.timeout ?? client.timeout,
          fetch: options?.fetch ?? client.fetch,
          signal: eitherSignal(client.signal, options?.signal),
        }),
        retries: options?.retries ?? client.retries,
        clientHeaders: client.headers,
        callHeaders: options?.headers,
        wantsEvents,
        // A stream or a download may be read piece by piece, unless the caller has already asked for all of it.
        staysOpen: () => (reading() ? reading() !== "whole" : Boolean(route.stream) || route.reply === "bytes"),
      };
      // The arguments are copied, since the caller may change them before a list's next page is asked for.
      return fetchAnswer(session, route, options?.page ?? { args: { ...args } }, exchange);
    });
}

/**
 * @param {Session} session
 * @param {Route} route
 * @param {Page} page
 * @param {Exchange} exchange
 * @returns {Promise<Answer>}
 */
async function fetchAnswer(session, route, page, exchange) {
  const reply = await fetchPage(session, route, page, exchange);
  return {
    status: reply.status,
    headers: reply.headers,
    chunks: reply.chunks,
    read: async () => decodeBody(route, reply, await reply.body()),
    turn(data) {
      const { items, next, error } = turnPage(route, page, data, reply);
      return {
        items,
        page: next,
        next: next && (() => fetchAnswer(session, route, next, exchange)),
        error: error ? new Error(error) : undefined,
      };
    },
  };
}
