// From a route and its arguments to a request, as yet without credentials.
/** @import { Args, Body, Placement, Request, Route } from "../model.js" */
import { stringifyJson } from "../json.js";
import { isInvalidDate, own } from "../values.js";
import { escapedItems, percentEncode } from "./plain.js";

/** A `{name}` in a path or in a server's URL. */
export const PLACEHOLDER = /\{([^{}]+)\}/g;

/**
 * Throws a TypeError for arguments that cannot be sent as they are.
 * @param {Route} route
 * @param {string} baseUrl
 * @param {Args} args
 * @param {() => string} uuid Makes a multipart boundary.
 * @returns {Request}
 */
export function encodeRequest(route, baseUrl, args, uuid) {
  const { call, method, accept, body, parts } = route;
  const { addParameter = addPlainParameter, addBody = addPlainBody } = parts;
  const url = baseUrl.replace(/\/+$/, "") + encodePath(route, args);
  /** @type {Request} */
  const request = { method, url, headers: accept ? { accept: parts.acceptHeader?.(accept) ?? accept } : {} };

  /** @type {[string, unknown][]} */
  const fields = [];
  for (const [key, value] of Object.entries(args)) {
    if (value === undefined) continue;
    // JSON would write it as `null`, which drops a filter or clears a field.
    if ([value].flat().some(isInvalidDate)) throw new TypeError(`${call} takes no invalid date for ${key}`);
    const placement = own(route.args, key);
    const name = placement?.name ?? key;
    if (placement && placement.in !== "body") {
      if (value !== null) addParameter(request, name, value, placement);
    } else if (body && (placement || takesKey(body, key))) {
      fields.push([name, value]);
    } else {
      throw new TypeError(`${call} takes no argument ${key}`);
    }
  }

  if (body && (fields.length > 0 || (body.required && !body.whole))) addBody(request, body, Object.fromEntries(fields), uuid, parts);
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
function encodePath(route, args) {
  const { call, path, parts } = route;
  const { toPathText = toPlainPathText } = parts;
  const filled = path.replace(PLACEHOLDER, (_, key) => {
    const text = toPathText(own(args, key), key, route);
    // An empty value would lead to the collection, which a write must never reach by accident.
    if (text === undefined) throw new TypeError(`${call} needs a value for ${key}`);
    return text;
  });
  // A value of `.` or `..` would lead the request to another path.
  if (countDotSegments(filled) > countDotSegments(path)) throw new TypeError(`${call} takes no . or .. in ${path}`);
  return filled;
}

/** @param {string} path */
function countDotSegments(path) {
  return path.match(/(^|\/)(\.|%2e){1,2}(?=[/?]|$)/gi)?.length ?? 0;
}

/** @param {unknown} value */
function toPlainPathText(value) {
  return escapedItems(value).join() || undefined;
}

/**
 * @param {Request} request
 * @param {string} name
 * @param {unknown} value
 * @param {Placement} placement
 */
function addPlainParameter(request, name, value, placement) {
  if (placement.in === "query") for (const item of escapedItems(value)) addQuery(request, `${percentEncode(name)}=${item}`);
}

/**
 * @param {Request} request
 * @param {Body} body
 * @param {Args} fields
 */
function addPlainBody(request, body, fields) {
  request.headers["content-type"] = body.type;
  request.body = stringifyJson(fields);
}

/**
 * @param {Request} request
 * @param {string} query Already escaped.
 */
export function addQuery(request, query) {
  if (query) request.url += (request.url.includes("?") ? "&" : "?") + query;
}
