// From a route and its arguments to a request, as yet without credentials.
/** @import { Args, Body, Placement, Request, Route } from "../model.js" */
import { stringifyJson } from "../json.js";
import { own } from "../values.js";
import { completeArguments } from "./arguments.js";
import { acceptHeader } from "./headers.js";
import { explodedPairs, joinPairs, listedTexts, percentEncode } from "./plain.js";

/** A `{name}` in a path or in a server's URL. */
export const PLACEHOLDER = /\{([^{}]+)\}/g;

/**
 * Throws a TypeError for arguments that cannot be sent as they are.
 * @param {Route} route
 * @param {string} baseUrl
 * @param {Args} given
 * @param {() => string} uuid Makes a multipart boundary, and an idempotency key unless one is given.
 * @returns {Request}
 */
export function encodeRequest(route, baseUrl, given, uuid) {
  const { call, method, accept, body, parts = {} } = route;
  const { addParameter = addPlainParameter } = parts;
  const args = completeArguments(route, given, uuid);
  const url = baseUrl.replace(/\/+$/, "") + encodePath(route, args);
  /** @type {Request} */
  const request = { method, url, headers: accept ? { accept: acceptHeader(accept) } : {} };

  /** @type {[string, unknown][]} */
  const fields = [];
  for (const [key, value] of Object.entries(args)) {
    if (value === undefined) continue;
    const placement = own(route.args, key);
    if (placement && placement.in !== "body") {
      if (value !== null) addParameter(request, placement.name ?? key, value, placement);
    } else if (body && (placement || takesKey(body, key))) {
      fields.push([placement?.name ?? key, value]);
    } else {
      throw new TypeError(`${call} takes no argument ${key}`);
    }
  }

  if (body && (fields.length > 0 || (body.required && !body.whole))) {
    const value = body.whole ? fields[0][1] : Object.fromEntries(fields);
    const { type, content } = parts.encodeBody?.(body, value, uuid, parts) ?? { type: body.type, content: stringifyJson(value) };
    request.headers["content-type"] = type;
    request.body = content;
  }
  return request;
}

/**
 * A body lists no keys on the server, which has checked the arguments already.
 * @param {Body} body
 * @param {string} key
 */
function takesKey({ whole, keys }, key) {
  return whole ? key === "body" : (keys?.includes(key) ?? true);
}

/**
 * @param {Route} route
 * @param {Args} args
 */
function encodePath({ call, path, read, args: placements = {}, parts: { toSegment = toPlainSegment } = {} }, args) {
  const filled = path.replace(PLACEHOLDER, (whole, key) => {
    const [value, placement] = [own(args, key), placements[key]];
    const text = value == null ? "" : toSegment(placement.name ?? key, value, placement);
    // An empty value leads to the collection, which a write must never reach by accident. But a read of a file's path
    // names the top folder that way.
    const isTopFolder = read && value === "" && path.endsWith(whole) && (placement.segments || /path$/i.test(key));
    if (!text && !isTopFolder) throw new TypeError(`${call} needs a value for ${key}`);
    return (placement.segments ? text.replaceAll("%2F", "/") : text).replaceAll("?", "%3F");
  });
  // A value of `.` or `..` would lead the request to another path.
  if (countDotSegments(filled) > countDotSegments(path)) throw new TypeError(`${call} takes no . or .. in ${path}`);
  return filled;
}

/** @param {string} path */
function countDotSegments(path) {
  return path.match(/(^|\/)(\.|%2e){1,2}(?=[/?]|$)/gi)?.length ?? 0;
}

/**
 * @param {string} _name
 * @param {unknown} value
 */
function toPlainSegment(_name, value) {
  return listedTexts(value).map(percentEncode).join();
}

/**
 * @param {Request} request
 * @param {string} name
 * @param {unknown} value
 * @param {Placement} placement
 */
function addPlainParameter(request, name, value, placement) {
  if (placement.in === "query") addQuery(request, joinPairs(explodedPairs(name, value)));
}

/**
 * @param {Request} request
 * @param {string} query Already escaped.
 */
export function addQuery(request, query) {
  if (query) request.url += (request.url.includes("?") ? "&" : "?") + query;
}
