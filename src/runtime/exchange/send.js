// One request from first to last: its headers, redirects, retries and errors.
/** @import { Credentials, Exchange, Reply, Request, Route, SendOnce } from "../model.js" */
/** @import { SpelledSecret } from "../secrets/find.js" */
/** @import { Session } from "./session.js" */
import { ApiError, namedError } from "../errors.js";
import { parseJson, parseOrKeep } from "../json.js";
import { contentTypeOf, isSuccess, textOf } from "../reply/decode.js";
import { mergeHeaders } from "../request/headers.js";
import { spell } from "../secrets/find.js";
import { inErrors, maskHeaders, maskJson, maskText } from "../secrets/mask.js";
import { isJsonType, isStream } from "../values.js";
import { checkLeaving, redirect } from "./redirect.js";
import { retryDelay } from "./retry.js";

const MAX_REDIRECTS = 20;

/**
 * Gives the reply that succeeded, or throws an error that holds no credential.
 * @param {Session} session
 * @param {Route} route
 * @param {Request} request
 * @param {Exchange} exchange
 * @returns {Promise<Reply & { url: string }>}
 */
export async function send(session, route, request, exchange) {
  const { transport, retries = 2 } = exchange;
  /** @type {SendOnce} */
  const unsigned = (sent, credentials = {}) => attempt(session, route, { ...sent }, credentials, exchange);
  const sendOnce = (await session.keyring?.withCredentials(route, transport, unsigned)) ?? unsigned;
  let retried = 0;
  let redirected = 0;

  for (;;) {
    const { reply, error } = await sendOnce(request);
    if (reply && !error) return { ...reply, url: request.url };

    const moved = reply && redirected < MAX_REDIRECTS && redirect(route, request, reply);
    if (moved && canResend(moved)) {
      request = moved;
      redirected++;
      continue;
    }

    const mayRetry = canResend(request) && retried < retries;
    const delay = mayRetry ? retryDelay(route, retried++, reply?.status, reply?.headers.get("retry-after")) : undefined;
    if (delay === undefined || !(await transport.wait(delay))) throw error;
  }
}

/**
 * Adds the client's and the call's headers to a request, and sends it once.
 * @param {Session} session
 * @param {Route} route
 * @param {Request} request
 * @param {Credentials} credentials Those that the request holds.
 * @param {Exchange} exchange
 * @returns {ReturnType<SendOnce>}
 */
async function attempt(session, route, request, credentials, exchange) {
  const given = (/** @type {Exchange["callHeaders"]} */ headers) =>
    typeof headers === "function" ? exchange.transport.join(Promise.resolve(headers({ operation: route.call }))) : headers;
  if (!request.foreign) request.headers = mergeHeaders(request, await given(exchange.clientHeaders), await given(exchange.callHeaders));
  const known = () => session.secretsOf(credentials, request.headers);
  const secrets = () => known().map(spell);
  if (request.foreign) checkLeaving(route, request, secrets());
  exchange.onSecrets?.(new session.parts.Secrets(known()));

  /** @type {Error | undefined} */
  let broken;
  try {
    const reply = await exchange.transport.send(request, {
      route,
      staysOpen: (head) => isSuccess(head.status) && Boolean(exchange.staysOpen?.(head)),
      connectionError: (cause) => (broken = connectionError(route, cause, request.url, secrets())),
    });
    return { reply, error: isSuccess(reply.status) ? undefined : await apiError(route, reply, secrets()) };
  } catch (error) {
    if (!broken || error !== broken) throw error;
    return { error: broken };
  }
}

/**
 * A stream can be sent only once.
 * @param {Request} request
 */
export function canResend(request) {
  return ![request.body].flat().some(isStream);
}

/**
 * @param {Route} route
 * @param {Reply} reply
 * @param {SpelledSecret[]} secrets
 */
async function apiError(route, reply, secrets) {
  const contentType = contentTypeOf(reply);
  const text = textOf(contentType, await reply.body());
  const mayBeJson = isJsonType(contentType) || !contentType;
  const value = mayBeJson ? parseOrKeep(text) : text;
  const body = typeof value === "string" ? maskText(value, secrets, inErrors) : parseJson(maskJson(text, secrets, inErrors));
  const isEmpty = route.method === "HEAD" || (mayBeJson && !text.trim());
  return new ApiError(route.call, reply.status, maskHeaders(reply.headers, secrets, inErrors), isEmpty ? undefined : body);
}

/**
 * @param {Route} route
 * @param {any} cause
 * @param {string} url
 * @param {SpelledSecret[]} secrets
 */
function connectionError(route, cause, url, secrets) {
  const reason = String(cause?.cause ?? cause);
  const masked = maskText(reason, secrets, inErrors);
  // Some platforms put the URL in their errors, so the cause is kept only if neither holds a secret.
  const isSafe = masked === reason && maskText(url, secrets, inErrors) === url;
  return namedError("ConnectionError", `${route.call}: the connection failed: ${masked}`, isSafe ? { cause } : {});
}
