// From a route and its arguments to a request, as yet without credentials.
/** @import { Args, Placement, Request, Route, Server } from "../model.js" */
import { encodeBody } from "./body.js";
import { addCookies } from "./cookies.js";
import { encodeQueryString } from "./form.js";
import { addQuery, headerValue } from "./message.js";
import { joinPair, toPairs, toSegment, urlEscape, verbatim } from "./styles.js";
import { own } from "./values.js";

/** A value that made one of these would lead to another path. */
const DOT_SEGMENTS = /(^|\/)(\.|%2e){1,2}(?=[/?]|$)/gi;

/**
 * @param {Server | undefined} server
 * @param {Record<string, string | undefined>} [chosen]
 */
export function serverUrl(server, chosen) {
  /** @type {(whole: string, name: string) => string} */
  const fill = (whole, name) => own(chosen, name) ?? own(server?.variables, name)?.default ?? whole;
  return server?.url.replace(/\{([^{}]+)\}/g, fill) ?? "";
}

/**
 * The route's path and own query, with each `{name}` filled in.
 * @param {Route} route
 * @param {Map<string, string>} values
 */
function fillPath(route, values) {
  const path = route.path.split("#")[0].replace(/\{([^{}]+)\}/g, (_, name) => {
    const value = values.get(name);
    if (!value) throw new TypeError(`${route.call} needs a value for ${name}`);
    return value;
  });
  const dots = path.match(DOT_SEGMENTS);
  if (dots && dots.length > (route.path.match(DOT_SEGMENTS)?.length ?? 0)) {
    throw new TypeError(`${route.call}: ${route.path} cannot be ${path}`);
  }
  return path;
}

/**
 * Puts one argument in the query, a header or a cookie.
 * @param {Request} request
 * @param {string} name
 * @param {unknown} value
 * @param {Placement} placement
 */
function place(request, name, value, placement) {
  if (placement.in === "query") {
    addQuery(request, toPairs(name, value, placement, urlEscape(placement)).map(joinPair).join("&"));
  } else if (placement.in === "header") {
    const text = headerValue(name, toSegment(name, value, placement, verbatim));
    request.headers = { ...request.headers, [name.toLowerCase()]: text };
  } else if (placement.in === "cookie") {
    addCookies(request, name, value, placement);
  } else {
    addQuery(request, encodeQueryString(value, placement));
  }
}

/**
 * Throws a TypeError if the arguments cannot be sent as they are.
 * @param {Route} route
 * @param {Args} args
 * @param {string} baseUrl
 * @param {string} uuid Unique to the call: a multipart boundary, and the idempotency key unless one is given.
 * @returns {Request}
 */
export function encode(route, args, baseUrl, uuid) {
  const { body, idempotency } = route;
  if (idempotency) args = { ...args, [idempotency]: own(args, idempotency) || uuid };
  /** @type {Map<string, string>} */
  const inPath = new Map();
  /** @type {[string, unknown][]} */
  const fields = [];
  /** @type {[string, unknown, Placement][]} */
  const parameters = [];
  for (const [key, value] of Object.entries(args)) {
    if (value === undefined) continue;
    const placement = own(route.args, key);
    const name = placement?.name ?? key;
    if (!placement || placement.in === "body") {
      const isKnown = body && (placement || !body.whole || key === "body");
      if (!isKnown) throw new TypeError(`${route.call} takes no argument ${key}`);
      fields.push([name, value]);
    } else if (value !== null && placement.in === "path") {
      inPath.set(name, toSegment(name, value, placement, urlEscape(placement)).replaceAll("?", "%3F"));
    } else if (value !== null) {
      parameters.push([name, value, placement]);
    }
  }

  // Without its slash, a path would run on into the host's name.
  const url = baseUrl.replace(/\/+$/, "") + fillPath(route, inPath).replace(/^[^/?]/, "/$&");
  /** @type {Request} */
  const request = { method: route.method, url, headers: route.accept ? { accept: route.accept } : {} };
  for (const parameter of parameters) place(request, ...parameter);
  if (body && (fields.length > 0 || (body.required && !body.whole))) {
    const value = body.whole ? fields[0][1] : Object.fromEntries(fields);
    [request.headers["content-type"], request.body] = encodeBody(body, value, uuid);
  }
  return request;
}
