/** @import { Escape } from "../model.js" */
import { percentEncode } from "./styles.js";

/**
 * Leaves reserved characters and escapes as they are, but for those that would end the value.
 * @type {Escape}
 */
export const encodeKeepingReserved = (text) => text.replace(/%(?![\da-f]{2})|[^\w%.~:/?@!$'()*,;=-]/giu, percentEncode);
