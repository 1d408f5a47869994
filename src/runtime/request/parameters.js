// A parameter in any location but the path, and in any style.
/** @import { Encoding, Placement, Request } from "../model.js" */
import { isObject } from "../values.js";
import { encodeForm } from "./body.js";
import { addQuery } from "./encode.js";
import { addCookie, headerValue } from "./headers.js";
import { joinPairs, percentEncode, toText } from "./plain.js";
import { toPairs, toSegment, urlEscape } from "./styles.js";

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
      addQuery(request, isForm ? encodeForm(value, placement.fields) : percentEncode(toText(value, placement.type)));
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
