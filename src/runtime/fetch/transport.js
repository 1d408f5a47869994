// The driver: it runs the core's requests over `fetch`, page after page.
/** @import { Answer, Api, Args, ClientOptions, Page, Request, RequestOptions, Route, Wanted } from "../model.js" */
import { decodeBytes } from "../calls/decode.js";
import { turnPage } from "../core/paging.js";
import { encode, serverUrl } from "../core/request.js";
import { follow } from "../core/retry.js";
import { keyrings } from "./credentials.js";
import { exchange, locate } from "./exchange.js";

/** @typedef {(route: Route, args: Args, options: RequestOptions, wanted: Wanted) => Promise<Answer>} Transport */

/** `crypto.randomUUID` is missing from pages that are not served over HTTPS. */
function randomUuid() {
  const random = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, (_, at) => (random[at] & 15).toString(16));
}

/** @type {(headers: RequestOptions["headers"]) => RequestOptions["headers"]} */
const asRecord = (headers) => (headers && Symbol.iterator in headers ? Object.fromEntries(Object(headers)) : headers);

/**
 * @param {Api} api
 * @param {ClientOptions} client
 * @returns {Transport}
 */
export function connect({ server, schemes = {} }, client) {
  const keyringFor = keyrings(schemes, client);
  const headers = asRecord(client.headers);

  return async (route, args, options, wanted) => {
    const baseUrl = String(client.baseUrl || serverUrl(route.server ?? server, client.serverVariables));
    const settings = {
      headers,
      overrides: asRecord(options.headers),
      timeout: options.timeout ?? client.timeout,
      retries: options.retries ?? client.retries,
      fetch: options.fetch ?? client.fetch,
      signals: [client.signal, options.signal].filter((signal) => signal != null),
    };
    if (!/^https?:/i.test(baseUrl) && !settings.fetch && !globalThis.location) {
      throw new TypeError(`${route.call} needs a baseUrl that starts with http:// or https://`);
    }
    const keyring = keyringFor(route, baseUrl);
    const needsUuid = route.idempotency || route.body?.as === "multipart";
    const requestFor = (/** @type {Args} */ given) => encode(route, given, baseUrl, needsUuid ? randomUuid() : "");

    /** @type {(page: Page, request: Request, wanted?: Wanted) => Promise<Answer>} */
    const open = async (page, request, reading) => {
      const { response, read, chunks, url } = await exchange(route, request, settings, { schemes, keyring, wanted: reading });
      const { status } = response;
      const openNext = (/** @type {Page} */ next) => {
        const again = requestFor(route.idempotency ? { ...next.args, [route.idempotency]: null } : next.args);
        return open(next, next.link ? follow(again, ...locate(next.link, url, again.url)) : again);
      };
      return {
        status,
        headers: response.headers,
        chunks,
        read: async () => decodeBytes(route, status, response.headers.get("content-type") ?? "", await read()),
        turn(data) {
          const { next, ...turn } = turnPage(route, page, data, response.headers);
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
    return open(first, request, wanted);
  };
}
