// The call path's entry: from a route and a page's arguments to a reply. A call that is no list has one page.
/** @import { Exchange, Page, Request, Route } from "../model.js" */
/** @import { Session } from "./session.js" */
import { addQuery, encodeRequest } from "../request/encode.js";
import { percentEncode } from "../request/styles.js";
import { follow, resolveUrl } from "./redirect.js";
import { send } from "./send.js";

/**
 * @param {Session} session
 * @param {Route} route
 * @param {Page} page
 * @param {Exchange} exchange
 */
export async function fetchPage(session, route, page, exchange) {
  let request = encodePage(session, route, page, exchange);
  if (page.link) request = followLink(session, route, request, resolveUrl(page.link, page.previousUrl));
  if (route.stream && (await exchange.wantsEvents?.())) request.headers.accept = route.stream;
  return send(session, route, request, exchange);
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

/**
 * APIs leave secrets out of their links, so one that was given as a query argument is put back at the API's origin.
 * @param {Session} session
 * @param {Route} route
 * @param {Request} request
 * @param {URL} link
 */
function followLink(session, route, request, link) {
  const followed = follow(route, request, link);
  if (followed.foreign || !session.options.secrets?.length) return followed;
  for (const [name, value] of resolveUrl(request.url).searchParams) {
    const isSecret = session.options.secrets.some((secret) => secret.value === value);
    if (isSecret && !link.searchParams.has(name)) addQuery(followed, `${percentEncode(name)}=${percentEncode(value)}`);
  }
  return followed;
}
