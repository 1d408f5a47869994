// What only the later pages of a list need of an exchange.
/** @import { Page, Request, Route } from "../model.js" */
/** @import { Session } from "./session.js" */
import { ApiError } from "../errors.js";
import { addQuery } from "../request/encode.js";
import { percentEncode } from "../request/plain.js";
import { follow, resolveUrl } from "./redirect.js";

const NO_BODY = { bytes: () => undefined, text: () => "", json: () => undefined };

/**
 * APIs leave secrets out of their links, so one that was given as a query argument is put back at the API's origin.
 * @param {Session} session
 * @param {Route} route
 * @param {Request} request
 * @param {URL} link
 */
export function followLink(session, route, request, link) {
  const followed = follow(route, request, link);
  if (followed.foreign || !session.options.secrets?.length) return followed;
  for (const [name, value] of resolveUrl(request.url).searchParams) {
    const isSecret = session.options.secrets.some((secret) => secret.value === value);
    if (isSecret && !link.searchParams.has(name)) addQuery(followed, `${percentEncode(name)}=${percentEncode(value)}`);
  }
  return followed;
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
