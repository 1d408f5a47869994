// The server's use of the call path: one call in, and its outcome out. outcome.rs reads what this reports.
/// <reference lib="esnext.typedarrays" />
/** @import { Args, Credential, Exchange, Head, Keys, Page, Reply, Route, Schemes, Server, Turn } from "../../../runtime/model.js" */
/** @import { Secrets } from "../../../runtime/secrets/redact.js" */
import { btoa } from "../../../js/web/encoding.js";
import { Headers } from "../../../js/web/headers.js";
import { host } from "../../../js/web/host.js";
import { URL } from "../../../js/web/url.js";
import { ApiError } from "../../../runtime/errors.js";
import { TOKEN_ROUTE } from "../../../runtime/exchange/oauth.js";
import { encodePage, fetchPage } from "../../../runtime/exchange/page.js";
import { resolveUrl } from "../../../runtime/exchange/redirect.js";
import { Session } from "../../../runtime/exchange/session.js";
import { fileFromJson } from "../../../runtime/files.js";
import { parseJson, stringifyJson } from "../../../runtime/json.js";
import { allParts } from "../../../runtime/parts.js";
import { contentTypeOf, decodeBody, promisesJson } from "../../../runtime/reply/decode.js";
import { isEventStream } from "../../../runtime/reply/events.js";
import { mentionsMore, nextUrlIn, totalIn } from "../../../runtime/reply/hints.js";
import { turnPage } from "../../../runtime/reply/paging.js";
import { secretsInHeader } from "../../../runtime/secrets/known.js";
import { dig, isJsonType, own, withValue } from "../../../runtime/values.js";
import { KEPT_BYTES, KEPT_JSON, hostTransport } from "./transport.js";

/**
 * @typedef {[name: string, value: string][]} NamedSecrets
 * @typedef {{ auth: Record<string, Credential>, headers: Record<string, string>, secrets: NamedSecrets }} Given
 * @typedef {{ path: Keys, json: string }} Fill
 * @typedef {{ repairs: { quoted: Keys[], bytes: Keys[], days: Keys[] }, fills: Fill[], wantsEvents: boolean, page?: string,
 *   headers: Record<string, string>, secrets: NamedSecrets }} CallOptions
 * @typedef {{ report: object, text?: string }} Outcome
 */

const parts = allParts();

/**
 * The session for a caller who brings these secrets of their own.
 * @type {(personal: NamedSecrets) => Session}
 */
let sessionWith;

/**
 * @param {typeof host.ask} ask
 * @param {{ server?: Server, schemes: Schemes, credentials: Given, retries: number }} settings
 */
export function configure(ask, { server, schemes, credentials: { auth, headers, secrets }, retries }) {
  host.ask = ask;
  Object.assign(globalThis, { Headers, URL, btoa });
  const open = (/** @type {Given["auth"]} */ credentials, /** @type {NamedSecrets} */ named) => {
    const options = { auth: credentials, headers, retries, secrets: named.flatMap(([name, value]) => secretsInHeader(name, value)) };
    return new Session({ server, schemes, parts }, options, (work) => {
      const id = host.ask("begin");
      return work(hostTransport(id)).finally(() => host.ask("finish", id, "", undefined));
    });
  };
  const shared = open(auth, secrets);
  // All callers use the one keyring, so that they share the server's OAuth tokens.
  sessionWith = (personal) =>
    personal.length === 0 ? shared : Object.assign(open({}, [...secrets, ...personal]), { keyring: shared.keyring });
}

/**
 * @param {string} text
 * @param {"log" | "stream"} scope
 * @param {NamedSecrets} personal
 */
export function mask(text, scope, personal) {
  const { secrets } = sessionWith(personal);
  return scope === "log" ? secrets.maskText(text, "error") : secrets.maskLines(text);
}

/**
 * @param {string} id
 * @param {Route} route
 * @param {string} args
 * @param {CallOptions} options
 */
export function start(id, route, args, options) {
  makeCall(id, { ...route, parts }, args, options)
    .catch(describeError)
    .then(({ report, text }) => host.ask("finish", id, JSON.stringify(report), text));
}

/**
 * @param {string} id
 * @param {Route} route
 * @param {string} args
 * @param {CallOptions} options
 * @returns {Promise<Outcome>}
 */
async function makeCall(id, route, args, options) {
  const session = sessionWith(options.secrets);
  const page = /** @type {Page} */ (options.page ? parseJson(options.page) : { args: unquote(args, options) });
  const sent = { ...page, args: complete(page.args, options) };
  const staysOpen = (/** @type {Head} */ head) => isStreamed(route, contentTypeOf(head), options.wantsEvents);
  /** @type {Exchange} */
  const exchange = {
    transport: hostTransport(id),
    retries: session.options.retries,
    clientHeaders: session.options.headers,
    callHeaders: options.headers,
    wantsEvents: () => options.wantsEvents,
    staysOpen,
  };
  const reply = await fetchPage(session, route, sent, exchange);
  const { secrets } = session;
  const head = { status: reply.status, headers: [...secrets.maskHeaders(reply.headers, "success")] };
  if (staysOpen(reply)) return { report: { reply: { ...head, body: "stream" } } };

  const received = await reply.body();
  let value;
  try {
    value = decodeBody(route, reply, received);
  } catch (error) {
    throw Object.assign(/** @type {Error} */ (error), { unreadableType: contentTypeOf(reply) });
  }
  const { text, ...body } = describeBody(id, value, secrets);
  // A link may hold a credential that the next request needs, so the page is turned before anything is masked.
  const data = () => (value === KEPT_JSON ? parseJson(host.ask("text", id, "utf-8")) : value === KEPT_BYTES ? "" : value);
  const turn = describeTurn(page, turnOf(route, page, data, reply), reply.url, secrets, () => encodePage(session, route, sent, exchange).url);
  return { report: { reply: { ...head, ...body, ...turn } }, text };
}

/**
 * Turns a page, and counts its first items that came on an earlier one. The body is parsed only if it can matter.
 * @param {Route} route
 * @param {Page} page
 * @param {() => unknown} readData
 * @param {Reply & { url: string }} reply
 * @returns {Turn & { repeated?: number }}
 */
function turnOf(route, page, readData, reply) {
  const { headers, url } = reply;
  if (!route.items) {
    // What cannot be iterated may still link to a next page, and its caller must hear of that.
    const link = route.read && nextUrlIn(headers);
    return { items: [], next: link ? { args: page.args, link, previousUrl: url } : undefined };
  }
  const isPlainArray = !route.paging && route.items.length === 0 && !page.way;
  if (isPlainArray && !mentionsMore(headers) && !(totalIn(headers) > 0)) return { items: [] };
  return turnPage(route, page, readData(), reply);
}

/**
 * Whether a reply is passed on as it arrives. An operation may offer JSON beside its stream, and a label that says
 * JSON means just that unless events were asked for.
 * @param {Route} route
 * @param {string} contentType
 * @param {boolean} wantsEvents
 */
function isStreamed(route, contentType, wantsEvents) {
  const isWhole = !wantsEvents && promisesJson(route) && isJsonType(contentType) && !/stream/i.test(contentType);
  return !isWhole && isEventStream(route, contentType);
}

/**
 * Parses the arguments, and the JSON that a client has put in strings inside them.
 * @param {string} json
 * @param {CallOptions} options
 * @returns {Args}
 */
function unquote(json, { repairs }) {
  const parse = (/** @type {Args} */ args, /** @type {Keys} */ path) => withValue(args, path, parseJson(String(dig(args, path))));
  return repairs.quoted.reduce(parse, /** @type {Args} */ (parseJson(json)));
}

/**
 * The arguments to send: with bytes in place of base64, with days in place of instants, and with the values that the host fills in.
 * @param {Args} given
 * @param {CallOptions} options
 */
function complete(given, { repairs, fills }) {
  let args = given;
  for (const path of repairs.bytes) args = withValue(args, path, fileFromJson(dig(args, path)));
  for (const path of repairs.days) args = withValue(args, path, String(dig(args, path)).split("T")[0]);
  for (const { path, json } of fills) args = withValue(args, path, parseJson(json));
  return args;
}

/**
 * A successful reply's body. Its `text` is given unless Rust can use the bytes that it has.
 * @param {string} id
 * @param {unknown} value
 * @param {Secrets} secrets
 * @returns {{ body: string, text?: string, secretSpans?: number[][] }}
 */
function describeBody(id, value, secrets) {
  if (value === undefined) return { body: "empty" };
  if (typeof value === "string") return { body: "text", text: secrets.maskLines(value) };
  if (secrets.isEmpty) return { body: value === KEPT_JSON ? "json" : "bytes" };
  if (value === KEPT_BYTES) return { body: "bytes", secretSpans: secrets.findInBytes(host.ask("characters", id)) };
  const json = host.ask("text", id, "utf-8");
  const masked = secrets.maskJson(json, "success");
  return { body: "json", text: masked === json ? undefined : masked };
}

/**
 * What follows a page of a list. A classic tool's caller can only change arguments, so it also says which differ or,
 * for a link, gives the two URLs from which Rust works that out.
 * @param {Page} page
 * @param {Turn & { repeated?: number }} turn
 * @param {string} url Where the reply came from.
 * @param {Secrets} secrets
 * @param {() => string} ownUrl Gives the URL that this page's arguments lead to.
 */
function describeTurn(page, { items, next, error, repeated }, url, secrets, ownUrl) {
  const turn = { repeated, stuck: error };
  if (!next) return turn;
  const { odds, total, needsWalk } = next;
  const outlook = { odds, total, needsWalk, isDetour: items.length === 0 && Boolean(repeated || needsWalk) };
  const known = { state: stringifyJson(next), outlook };
  if (next.link) {
    const isUrl = URL.canParse(next.link, url);
    return { ...turn, next: { ...known, link: isUrl ? [ownUrl(), withoutSecrets(resolveUrl(next.link, url), secrets)] : undefined } };
  }
  const changed = stringifyJson(Object.fromEntries(Object.entries(next.args).filter(([key, it]) => it !== own(page.args, key))));
  return { ...turn, next: { ...known, changed: secrets.areIn(changed) ? undefined : changed } };
}

/**
 * @param {{ href: string, search: string }} url
 * @param {Secrets} secrets
 */
function withoutSecrets(url, secrets) {
  url.search = url.search.slice(1).split("&").filter((pair) => !secrets.areIn(pair)).join("&");
  return url.href;
}

/**
 * The runtime has already masked its errors.
 * @param {any} error
 * @returns {Outcome}
 */
function describeError(error) {
  if (!(error instanceof ApiError)) {
    const kind = error.kind ?? own({ RedirectError: "denied", TypeError: "arguments", URIError: "arguments" }, error.name);
    return { report: { error: { kind: kind ?? "api", message: String(error.message).toWellFormed(), unreadable: error.unreadableType } } };
  }
  const { operation, status, headers, body } = error;
  if (operation === TOKEN_ROUTE.call) {
    // The rest of this reply is not for a model's eyes, since it may quote the request.
    const code = /^[\w .-]{1,40}$/.exec(String(own(body, "error") ?? ""));
    const message = `the server could not get an OAuth token: the token endpoint answered ${status}${code ? ` (${code})` : ""}`;
    return { report: { error: { kind: "api", message } } };
  }
  const kind = body === undefined ? "empty" : typeof body === "string" ? "text" : "json";
  const text = typeof body === "string" ? body : stringifyJson(body);
  return { report: { reply: { status, headers: [...headers], body: kind } }, text };
}
