// One request from first to last: credentials and their renewal, redirects and retries.
/** @import { Credentials, Exchange, Reply, Request, Route } from "../model.js" */
/** @import { Secrets } from "../secrets/redact.js" */
/** @import { Session } from "./session.js" */
import { ApiError, namedError } from "../errors.js";
import { parseJson } from "../json.js";
import { decodeBody, isSuccess } from "../reply/decode.js";
import { mergeHeaders } from "../request/headers.js";
import { isStream } from "../values.js";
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
  const { keyring } = session;
  let credentials = (await keyring?.credentials(route, transport)) ?? {};
  let hasRenewed = false;
  let retried = 0;
  let redirected = 0;

  for (;;) {
    const { reply, error } = await attempt(session, route, request, credentials, exchange);
    if (reply && !error) return { ...reply, url: request.url };

    const moved = reply && redirected < MAX_REDIRECTS && redirect(route, request, reply);
    if (moved && canResend(moved)) {
      request = moved;
      redirected++;
      continue;
    }

    // A request refused with 401 was not carried out, so even a write may go again with a new token.
    if (keyring && reply?.status === 401 && !hasRenewed && !request.foreign) {
      const rejected = credentials;
      credentials = await keyring.credentials(route, transport, rejected);
      hasRenewed = true;
      if (canResend(request) && Object.keys(credentials).some((name) => credentials[name] !== rejected[name])) continue;
    }

    const mayRetry = canResend(request) && retried < retries;
    const delay = mayRetry ? retryDelay(route, retried++, reply?.status, reply?.headers.get("retry-after")) : undefined;
    if (delay === undefined || !(await transport.wait(delay))) throw error;
  }
}

/**
 * Sends a request once. A connection that fails gives only an error, and a status outside 2xx gives both.
 * @param {Session} session
 * @param {Route} route
 * @param {Request} request
 * @param {Credentials} credentials
 * @param {Exchange} exchange
 * @returns {Promise<{ reply?: Reply, error?: Error }>}
 */
async function attempt(session, route, request, credentials, exchange) {
  const signed = session.keyring?.sign(request, credentials) ?? { ...request };
  const given = (/** @type {Exchange["callHeaders"]} */ headers) =>
    typeof headers === "function" ? exchange.transport.join(Promise.resolve(headers({ operation: route.call }))) : headers;
  if (!signed.foreign) signed.headers = mergeHeaders(signed, await given(exchange.clientHeaders), await given(exchange.callHeaders));
  const secrets = () => session.secretsOf(credentials, signed.headers);
  if (signed.foreign) checkLeaving(route, signed, secrets());
  exchange.onSecrets?.(secrets());

  /** @type {Error | undefined} */
  let broken;
  try {
    const reply = await exchange.transport.send(signed, {
      route,
      staysOpen: (head) => isSuccess(head.status) && Boolean(exchange.staysOpen?.(head)),
      connectionError: (cause) => (broken = connectionError(route, cause, signed.url, secrets())),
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
function canResend(request) {
  return ![request.body].flat().some(isStream);
}

/**
 * @param {Route} route
 * @param {Reply} reply
 * @param {Secrets} secrets
 */
async function apiError(route, reply, secrets) {
  const body = await reply.body();
  const masked = decodeBody(route, reply, {
    ...body,
    text: (charset) => secrets.maskText(body.text(charset), "error"),
    json: () => parseJson(secrets.maskJson(body.text("utf-8"), "error")),
  });
  return new ApiError(route.call, reply.status, secrets.maskHeaders(reply.headers, "error"), masked);
}

/**
 * @param {Route} route
 * @param {any} cause
 * @param {string} url
 * @param {Secrets} secrets
 */
function connectionError(route, cause, url, secrets) {
  const reason = String(cause?.cause ?? cause);
  const masked = secrets.maskText(reason, "error");
  // Some platforms put the URL in their errors, so the cause is kept only if neither holds a secret.
  const isSafe = masked === reason && secrets.maskText(url, "error") === url;
  return namedError("ConnectionError", `${route.call}: the connection failed: ${masked}`, isSafe ? { cause } : {});
}
