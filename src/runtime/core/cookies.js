/** @import { Encoding, Request } from "../model.js" */
import { headerValue } from "./message.js";
import { toPairs, urlEscape, verbatim } from "./styles.js";

/**
 * @param {Request} request
 * @param {string} name
 * @param {unknown} value
 * @param {Encoding} encoding
 */
export function addCookies({ headers }, name, value, encoding) {
  const escape = encoding.style === "cookie" ? verbatim : urlEscape(encoding);
  for (const pair of toPairs(name, value, encoding, escape)) {
    const cookie = headerValue(name, pair.join("=").replaceAll(";", "%3B"));
    headers.cookie = headers.cookie ? `${headers.cookie}; ${cookie}` : cookie;
  }
}
