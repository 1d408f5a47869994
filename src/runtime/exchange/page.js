// The call path's entry: from a route and a page's arguments to a reply. A call that is no list has one page.
/** @import { Exchange, Page, Route } from "../model.js" */
/** @import { Session } from "./session.js" */
import { encodeRequest } from "../request/encode.js";
import { acceptHeader } from "../request/headers.js";
import { resolveUrl } from "./redirect.js";
import { send } from "./send.js";

/**
 * @param {Session} session
 * @param {Route} route
 * @param {Page} page
 * @param {Exchange} exchange
 */
export async function fetchPage(session, route, page, exchange) {
  const { parts = {}, stream } = route;
  const wantsEvents = Boolean(stream && (await exchange.wantsEvents?.()));
  const args = parts.withStreamFlag?.(route, page.args, wantsEvents) ?? page.args;
  let request = encodePage(session, route, { ...page, args }, exchange);
  if (page.link && parts.followLink) request = parts.followLink(session, route, request, resolveUrl(page.link, page.previousUrl));
  if (stream && wantsEvents) request.headers.accept = acceptHeader(stream);
  return send(session, route, request, exchange).catch((error) => parts.replyPastEnd?.(page, request, error) ?? Promise.reject(error));
}

/**
 * The request that a page's arguments make, before any link is followed.
 * @param {Session} session
 * @param {Route} route
 * @param {Page} page
 * @param {Exchange} exchange
 */
export function encodePage(session, route, { args, previousUrl }, { transport }) {
  // Each page is a request of its own, so only the first has the caller's idempotency key.
  const given = previousUrl && route.idempotency ? { ...args, [route.idempotency]: undefined } : args;
  return encodeRequest(route, session.baseUrl(route), given, () => transport.uuid());
}
