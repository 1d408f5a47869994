// From a route and its arguments to a request, as yet without credentials.
/** @import { Args, Request, Route } from "../model.js" */
import { encodeBody } from "./body.js";
import { addCookies } from "./cookies.js";
import { addQuery, headerValue } from "./message.js";
import { encodeQueryString } from "./query-string.js";
import { joinPairs, toPairs, toSegment } from "./styles.js";
import { own } from "./values.js";

/**
 * A value that made one of these would lead to another path.
 * @type {(path: string) => number}
 */
const countDotSegments = (path) => path.match(/(^|\/)(\.|%2e){1,2}(?=[/?]|$)/gi)?.length ?? 0;

/**
 * Gives a function that makes the route's requests, and throws a TypeError for arguments that cannot be sent as they
 * are. Its `uuid` is unique to the call: a multipart boundary, and the idempotency key unless one is given.
 * @type {(route: Route, baseUrl: string) => (args: Args, uuid: string) => Request}
 */
export const encoder = ({ call, method, path, args: placements = {}, accept, body, idempotency }, baseUrl) => {
  // Text and the keys of arguments, by turns.
  const pieces = path.split(/\{([^{}]+)\}/);
  pieces[0] = baseUrl.replace(/\/+$/, "") + pieces[0];
  const ownDotSegments = countDotSegments(pieces.join("-"));

  return (args, uuid) => {
    if (idempotency) args = { ...args, [idempotency]: own(args, idempotency) || uuid };
    let url = pieces[0];
    let mayLeave;
    for (let at = 1; at < pieces.length; at += 2) {
      const key = pieces[at];
      const value = own(args, key);
      const placement = placements[key];
      const text = value != null && toSegment(placement.name ?? key, value, placement);
      if (!text) throw new TypeError(`${call} needs a value for ${key}`);
      // Only a text that starts with a dot or an escape, or has slashes of its own, can add a dot segment.
      mayLeave ||= text < "0" || placement.allowReserved;
      url += (mayLeave ? text.replaceAll("?", "%3F") : text) + pieces[at + 1];
    }
    if (mayLeave && countDotSegments(url) > ownDotSegments) throw new TypeError(`${call} takes no . or .. in ${path}`);

    /** @type {Request} */
    const request = { method, url, headers: accept ? { accept } : {} };
    /** @type {[string, unknown][]} */
    const fields = [];
    for (const key of Object.keys(args)) {
      const value = args[key];
      const placement = own(placements, key);
      const name = placement?.name ?? key;
      if (value === undefined || placement?.in === "path") continue;
      if (!placement || placement.in === "body") {
        if (!body || (!placement && body.whole && key !== "body")) throw new TypeError(`${call} takes no argument ${key}`);
        fields.push([name, value]);
      } else if (value === null) {
        continue;
      } else if (placement.in === "header") {
        const text = headerValue(name, toSegment(name, value, placement, String));
        request.headers = { ...request.headers, [name.toLowerCase()]: text };
      } else if (placement.in === "cookie") {
        addCookies(request, name, value, placement);
      } else {
        const isPairs = placement.in === "query";
        addQuery(request, isPairs ? joinPairs(toPairs(name, value, placement)) : encodeQueryString(value, placement));
      }
    }
    if (body && (fields.length || (body.required && !body.whole))) {
      const value = body.whole ? fields[0][1] : Object.fromEntries(fields);
      [request.headers["content-type"], request.body] = encodeBody(body, value, uuid);
    }
    return request;
  };
};
