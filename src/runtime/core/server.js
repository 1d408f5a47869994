/** @import { Server } from "../model.js" */
import { own } from "./values.js";

/**
 * A server's URL, with its variables as they are chosen, or else at their defaults.
 * @type {(server: Server, chosen?: Record<string, string | undefined>) => string}
 */
export const serverUrl = ({ url, variables }, chosen) =>
  url.replace(/\{([^{}]+)\}/g, (whole, name) => own(chosen, name) ?? own(variables, name)?.default ?? whole);
