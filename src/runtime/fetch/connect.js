// The SDK's use of the call path: a client's options and a call's, over `fetch`.
/** @import { Answer, Api, Args, ClientOptions, Exchange, Page, Parts, RequestOptions, Route, Validator } from "../model.js" */
import { startCall } from "../call.js";
import { namedError } from "../errors.js";
import { fetchPage } from "../exchange/page.js";
import { Session } from "../exchange/session.js";
import { decodeBody } from "../reply/decode.js";
import { givenEntries, own } from "../values.js";
import { fetchTransport } from "./transport.js";
import { eitherSignal } from "./waiting.js";

/** @typedef {(route: Route, args?: Args, options?: RequestOptions) => Promise<unknown>} Connection */

/** The SDK's own options. Any other is for `fetch`, since platforms and frameworks add their own. */
const OWN_OPTIONS = /^(auth|baseUrl|fetch|headers|onSecrets|page|retries|serverVariables|signal|timeout|validate)$/;

/**
 * Gives the function through which a client makes every call.
 * @param {Pick<Api, "server" | "schemes" | "parts">} api
 * @param {ClientOptions} [given]
 * @returns {Connection}
 */
export function connect(api, given) {
  const client = given ?? {};
  // A token is never taken from a cache, and its request outlives the signal of the call that began it.
  const shared = { ...client, cache: undefined, next: undefined, signal: undefined };
  const session = new Session(api, client, (work) => work(transportOf(api.parts, shared, {})));

  return (route, args, options) =>
    startCall(route, ({ reading, wantsEvents }) => {
      /** @type {Exchange} */
      const exchange = {
        transport: transportOf(route.parts, client, options ?? {}),
        retries: options?.retries ?? client.retries,
        clientHeaders: client.headers,
        callHeaders: options?.headers,
        onSecrets: options?.onSecrets,
        wantsEvents,
        // A stream or a download may be read piece by piece, unless the caller has already asked for all of it.
        staysOpen: () => (reading() ? reading() !== "whole" : Boolean(route.stream) || route.reply === "bytes"),
      };
      // The arguments are copied, since the caller may change them before a list's next page is asked for.
      return fetchAnswer(session, route, options?.page ?? { args: { ...args } }, exchange);
    });
}

/**
 * A call's options win over its client's, except that both signals apply.
 * @param {Parts} parts
 * @param {RequestOptions} client
 * @param {RequestOptions} call
 */
function transportOf({ randomUuid }, client, call) {
  const entries = [client, call].flatMap(givenEntries);
  const init = Object.fromEntries(entries.filter(([key]) => !OWN_OPTIONS.test(key)));
  return fetchTransport({ ...Object.fromEntries(entries), signal: eitherSignal(client.signal, call.signal), init }, randomUuid);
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
    async read() {
      const data = decodeBody(route, reply, await reply.body());
      const validator = own(session.options.validate, route.call);
      // A list may end in a page that is not there.
      if (validator && !(page.previousUrl && data === undefined)) await checkReply(route, validator, data);
      return data;
    },
    turn(data) {
      const { next, error, ...turn } = route.parts.turnPage(route, page, data, reply);
      return {
        ...turn,
        page: next,
        next: next && (() => fetchAnswer(session, route, next, exchange)),
        error: error ? new Error(error) : undefined,
      };
    },
  };
}

/**
 * @param {Route} route
 * @param {Validator} validator
 * @param {unknown} data
 */
async function checkReply(route, validator, data) {
  const { issues } = await validator["~standard"].validate(data);
  if (!issues) return;
  const [{ path, message }] = issues;
  const place = ["reply", ...(path ?? [])].join(".");
  throw namedError("ValidationError", `${route.call} differs from its document: ${place}: ${message}`, { cause: issues });
}
