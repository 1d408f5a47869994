// The driver: it runs the core's requests over `fetch`, page after page.
/** @import { Answer, Api, Args, ClientOptions, Page, Request, RequestOptions, Route, Wanted } from "../model.js" */
import { decoder } from "../calls/decode.js";
import { turnPage } from "../core/paging.js";
import { encoder } from "../core/request.js";
import { follow } from "../core/retry.js";
import { serverUrl } from "../core/server.js";
import { keyrings } from "./credentials.js";
import { exchange, locate } from "./exchange.js";
import { randomUuid } from "./uuid.js";
import { either } from "./waiting.js";

/** @typedef {(args: Args, options: RequestOptions, wanted: Wanted) => Promise<Answer>} Endpoint */
/** @typedef {(route: Route) => Endpoint} Transport */

/** @type {(api: Api, client?: ClientOptions) => Transport} */
export const connect = (api, client) => {
  client ??= {};
  const { schemes = {} } = api;
  const keyringFor = keyrings(schemes, client);
  return (route) => {
    const { server = api.server ?? { url: "" }, idempotency } = route;
    const baseUrl = String(client.baseUrl || (server.url.includes("{") ? serverUrl(server, client.serverVariables) : server.url));
    const isReachable = /^https?:/i.test(baseUrl) || globalThis.location;
    const keyring = keyringFor(route, baseUrl);
    const encode = encoder(route, baseUrl);
    const needsUuid = idempotency || route.body?.as === "multipart";
    /**
     * How the last reply was read, as the next is nearly always like it.
     * @type {[status: number, contentType: string, decode: ReturnType<typeof decoder>] | undefined}
     */
    let last;

    return (args, options, wanted) => {
      const settings = {
        headers: client.headers,
        overrides: options.headers,
        timeout: options.timeout ?? client.timeout,
        retries: options.retries ?? client.retries,
        fetch: options.fetch ?? client.fetch,
        signal: either(client.signal, options.signal),
      };

      /** @type {(page: Page, reading?: Wanted, urlBefore?: string) => Promise<Answer>} */
      const open = async (page, reading, urlBefore) => {
        if (!isReachable && !settings.fetch) throw new TypeError(`${route.call} needs an http(s) baseUrl`);
        // Each page is a request of its own, with a key of its own.
        const given = urlBefore && idempotency ? { ...page.args, [idempotency]: null } : page.args;
        let request = encode(given, needsUuid ? randomUuid() : "");
        if (page.link) request = follow(request, ...locate(page.link, urlBefore ?? "", request.url));
        // By the next tick a `for await` has said that it wants events.
        if (route.stream && (await reading)?.() === "events") request.headers.accept = route.stream;

        const reply = await exchange(route, request, settings, schemes, keyring, reading);
        const { status, headers } = reply;
        const type = headers.get("content-type") ?? "";
        if (last?.[0] !== status || last[1] !== type) last = [status, type, decoder(route, status, type)];
        const decode = last[2];
        return {
          status,
          headers,
          chunks: reply.chunks,
          read: () => (reply.bytes ? decode(reply.bytes) : reply.read().then(decode)),
          turn(data) {
            const { items, next, fault } = turnPage(route, page, data, headers);
            return { items, fault, next: next && (() => open(next, undefined, reply.url)) };
          },
        };
      };

      // The caller may change its arguments before a list's next page is asked for.
      return open({ args: route.items ? { ...args } : args }, wanted);
    };
  };
};
