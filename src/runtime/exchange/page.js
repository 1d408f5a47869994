// The call path's entry: from a route and a page's arguments to a reply. A call that is no list has one page.
/** @import { Args, Exchange, Page, Request, Route } from "../model.js" */
/** @import { Session } from "./session.js" */
import { ApiError } from "../errors.js";
import { addQuery, encodeRequest } from "../request/encode.js";
import { acceptHeader } from "../request/headers.js";
import { percentEncode } from "../request/styles.js";
import { dig, withValue } from "../values.js";
import { follow, resolveUrl } from "./redirect.js";
import { send } from "./send.js";

const NO_BODY = { bytes: () => undefined, text: () => "", json: () => undefined };

/**
 * @param {Session} session
 * @param {Route} route
 * @param {Page} page
 * @param {Exchange} exchange
 */
export async function fetchPage(session, route, page, exchange) {
  const wantsEvents = Boolean(route.stream && (await exchange.wantsEvents?.()));
  let request = encodePage(session, route, { ...page, args: withStreamFlag(route, page.args, wantsEvents) }, exchange);
  if (page.link) request = followLink(session, route, request, resolveUrl(page.link, page.previousUrl));
  if (route.stream && wantsEvents) request.headers.accept = acceptHeader(route.stream);
  try {
    return await send(session, route, request, exchange);
  } catch (error) {
    if (!(error instanceof ApiError && isPastEnd(page, error.status))) throw error;
    return { status: 204, headers: new Headers(), url: request.url, body: async () => NO_BODY, chunks: () => [] };
  }
}

/**
 * Whether an error only says that a list has no such page. A 400 can also mean that the server will not page so far, so it
 * counts only once the total has been reached.
 * @param {Page} page
 * @param {number} status
 */
function isPastEnd({ mayBePastEnd, whole }, status) {
  return mayBePastEnd && (status === 404 || status === 416 || (whole && (status === 400 || status === 422)));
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
