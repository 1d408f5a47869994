/** @import { Encoding, Request } from "../model.js" */
import { headerValue } from "./message.js";
import { toPairs, urlEscape } from "./styles.js";

/** @type {(request: Request, name: string, value: unknown, encoding: Encoding) => void} */
export const addCookies = ({ headers }, name, value, encoding) => {
  for (const pair of toPairs(name, value, encoding, encoding.style === "cookie" ? String : urlEscape(encoding))) {
    const cookie = headerValue(name, pair.join("=").replaceAll(";", "%3B"));
    headers.cookie = headers.cookie ? `${headers.cookie}; ${cookie}` : cookie;
  }
};
