// The driver: it runs the core's requests over `fetch`, page after page.
/** @import { Answer, Api, Args, ClientOptions, Page, Request, RequestOptions, Route, Wanted } from "../model.js" */
import { decodeBytes } from "../calls/decode.js";
import { turnPage } from "../core/paging.js";
import { encode, serverUrl } from "../core/request.js";
import { follow } from "../core/retry.js";
import { keyrings } from "./credentials.js";
import { exchange, locate } from "./exchange.js";
import { randomUuid } from "./uuid.js";
import { either } from "./waiting.js";

/** @typedef {(args: Args, options: RequestOptions, wanted: Wanted) => Promise<Answer>} Endpoint */
/** @typedef {(route: Route) => Endpoint} Transport */

/**
 * @param {Api} api
 * @param {ClientOptions} client
 * @returns {Transport}
 */
export function connect({ server, schemes = {} }, client) {
  const keyringFor = keyrings(schemes, client);
  return (route) => {
    const baseUrl = String(client.baseUrl || serverUrl(route.server ?? server, client.serverVariables));
    const isReachable = /^https?:/i.test(baseUrl) || globalThis.location;
    const keyring = keyringFor(route, baseUrl);
    const { idempotency } = route;
    const needsUuid = idempotency || route.body?.as === "multipart";
    const requestFor = (/** @type {Args} */ args) => encode(route, args, baseUrl, needsUuid ? randomUuid() : "");

    return async (args, options, wanted) => {
      const settings = {
        headers: client.headers,
        overrides: options.headers,
        timeout: options.timeout ?? client.timeout,
        retries: options.retries ?? client.retries,
        fetch: options.fetch ?? client.fetch,
        signal: either(client.signal, options.signal),
      };
      if (!isReachable && !settings.fetch) throw new TypeError(`${route.call} needs an http(s) baseUrl`);

      /** @type {(page: Page, request: Request, wanted?: Wanted) => Promise<Answer>} */
      const open = async (page, request, reading) => {
        const reply = await exchange(route, request, settings, schemes, keyring, reading);
        const { status, headers } = reply.response;
        const decode = (/** @type {Uint8Array} */ bytes) =>
          decodeBytes(route, status, headers.get("content-type") ?? "", bytes);
        const openNext = (/** @type {Page} */ next) => {
          const again = requestFor(idempotency ? { ...next.args, [idempotency]: null } : next.args);
          return open(next, next.link ? follow(again, ...locate(next.link, reply.url, again.url)) : again);
        };
        return {
          status,
          headers,
          chunks: reply.chunks,
          read: () => (reply.bytes ? decode(reply.bytes) : reply.readRest().then(decode)),
          turn(data) {
            const { next, ...turn } = turnPage(route, page, data, headers);
            return { ...turn, next: next && (() => openNext(next)) };
          },
        };
      };

      // Encoded at once, as the caller may go on to change its arguments.
      const first = { args: { ...args } };
      const request = requestFor(args);
      if (route.stream) {
        // By the next tick a `for await` has said that it wants events.
        await Promise.resolve();
        if (wanted() === "events") request.headers.accept = route.stream;
      }
      return await open(first, request, wanted);
    };
  };
}
