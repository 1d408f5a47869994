// Asking for a stream, from an operation that may also answer with one reply.
/** @import { Args, Exchange, Page, Route } from "../model.js" */
/** @import { Session } from "./session.js" */
import { acceptHeader } from "../request/headers.js";
import { dig, withValue } from "../values.js";
import { encodePage } from "./page.js";

/**
 * Like `encodePage`, but it asks for events if the caller reads the reply as such.
 * @param {Session} session
 * @param {Route} route
 * @param {Page} page
 * @param {Exchange} exchange
 */
export async function encodeForStream(session, route, page, exchange) {
  const { stream } = route;
  const wantsEvents = Boolean(stream && (await exchange.wantsEvents?.()));
  const request = encodePage(session, route, { ...page, args: withStreamFlag(route, page.args, wantsEvents) }, exchange);
  if (stream && wantsEvents) request.headers.accept = acceptHeader(stream);
  return request;
}

/**
 * Where an argument chooses between a whole reply and a stream, it follows how the reply is read, unless it is given.
 * @param {Route} route
 * @param {Args} args
 * @param {boolean} wantsEvents
 * @returns {Args}
 */
function withStreamFlag({ streamFlag }, args, wantsEvents) {
  const isSettled = !streamFlag || dig(args, streamFlag.arg) != null || wantsEvents === Boolean(streamFlag.default);
  return isSettled ? args : withValue(args, streamFlag.arg, wantsEvents);
}
