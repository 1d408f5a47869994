// What only the later pages of a list need of an exchange.
/** @import { Exchange, Page, Request, Route } from "../model.js" */
/** @import { Session } from "./session.js" */
import { ApiError } from "../errors.js";
import { addQuery } from "../request/encode.js";
import { percentEncode } from "../request/plain.js";
import { follow, resolveUrl } from "./redirect.js";
import { send } from "./send.js";

const NO_BODY = { bytes: () => undefined, text: () => "", json: () => undefined };

/**
 * Like `send`, but it goes to the page's link if there is one, and allows for a page that is past the end.
 * @param {Session} session
 * @param {Route} route
 * @param {Request} request
 * @param {Exchange} exchange
 * @param {Page} page
 */
export function sendForList(session, route, request, exchange, page) {
  const { parts } = route;
  const sent = page.link ? follow(route, request, resolveUrl(page.link, page.previousUrl)) : request;
  if (page.link) parts.restoreSecrets?.(session, request, sent);
  return send(session, route, sent, exchange).catch((error) => parts.replyPastEnd?.(page, sent, error) ?? Promise.reject(error));
}

/**
 * APIs leave secrets out of their links, so one that was given as a query argument is put back at the API's origin.
 * @param {Session} session
 * @param {Request} request
 * @param {Request} followed The same request, sent to a link instead.
 */
export function restoreSecrets({ options: { secrets } }, request, followed) {
  if (followed.foreign || !secrets?.length) return;
  const linked = resolveUrl(followed.url).searchParams;
  for (const [name, value] of resolveUrl(request.url).searchParams) {
    const isSecret = secrets.some((secret) => secret.value === value);
    if (isSecret && !linked.has(name)) addQuery(followed, `${percentEncode(name)}=${percentEncode(value)}`);
  }
}

/**
 * An empty reply in place of an error that only says that the list has no such page.
 * @param {Page} page
 * @param {Request} request
 * @param {unknown} error
 */
export function replyPastEnd(page, { url }, error) {
  if (!(error instanceof ApiError && isPastEnd(page, error.status))) return undefined;
  return { status: 204, headers: new Headers(), url, body: async () => NO_BODY, chunks: () => [] };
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
