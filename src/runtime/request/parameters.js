// A parameter in any location and in any style.
/** @import { Encoding, Placement, Request, Route } from "../model.js" */
import { isObject } from "../values.js";
import { encodeForm } from "./body.js";
import { addQuery } from "./encode.js";
import { addCookie, headerValue } from "./headers.js";
import { percentEncode } from "./plain.js";
import { joinPairs, toPairs, toSegment, toTypedText, urlEscape } from "./styles.js";

/**
 * The text of a parameter in the path, or nothing if it has none.
 * @param {unknown} value
 * @param {string} key
 * @param {Route} route
 */
export function toPathText(value, key, { path, read, args = {} }) {
  const placement = args[key];
  // A read of a file's path names the top folder by leaving it empty.
  if (value === "" && read && path.endsWith(`{${key}}`) && (placement.segments || /path$/i.test(key))) return "";
  const text = value == null ? "" : toSegment(placement.name ?? key, value, placement);
  return (placement.segments ? text.replaceAll("%2F", "/") : text).replaceAll("?", "%3F") || undefined;
}

/**
 * @param {Request} request
 * @param {string} name
 * @param {unknown} value
 * @param {Placement} placement
 */
export function addParameter(request, name, value, placement) {
  switch (placement.in) {
    case "header": {
      const text = headerValue(name, toSegment(name, value, placement, String));
      request.headers = { ...request.headers, [name.toLowerCase()]: text };
      break;
    }
    case "cookie":
      addCookies(request, name, value, placement);
      break;
    case "query":
      addQuery(request, joinPairs(toPairs(name, value, placement)));
      break;
    case "querystring": {
      const isForm = isObject(value) && (!placement.type || placement.type.includes("urlencoded"));
      addQuery(request, isForm ? encodeForm(value, placement.fields) : percentEncode(toTypedText(value, placement.type)));
      break;
    }
  }
}

/**
 * @param {Request} request
 * @param {string} name
 * @param {unknown} value
 * @param {Encoding} encoding
 */
function addCookies(request, name, value, encoding) {
  for (const pair of toPairs(name, value, encoding, encoding.style === "cookie" ? String : urlEscape(encoding))) {
    addCookie(request, name, pair.join("="));
  }
}
