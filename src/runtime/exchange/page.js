// The call path's entry: from a route and a page's arguments to a reply. A call that is no list has one page.
/** @import { Exchange, Page, Route } from "../model.js" */
/** @import { Session } from "./session.js" */
import { encodeRequest } from "../request/encode.js";
import { send } from "./send.js";

/**
 * @param {Session} session
 * @param {Route} route
 * @param {Page} page
 * @param {Exchange} exchange
 */
export async function fetchPage(session, route, page, exchange) {
  const { encodeForStream = encodePage, sendForList = send } = route.parts;
  return sendForList(session, route, await encodeForStream(session, route, page, exchange), exchange, page);
}

/**
 * The request that a page's arguments make, before any link is followed.
 * @param {Session} session
 * @param {Route} route
 * @param {Page} page
 * @param {Exchange} exchange
 */
export function encodePage(session, route, page, { transport: { uuid } }) {
  return encodeRequest(route, session.baseUrl(route), route.parts.completeArguments?.(route, page, uuid) ?? page.args, uuid);
}
