// A server's URL that has variables.
/** @import { ClientOptions, Server } from "../model.js" */
import { own } from "../values.js";
import { PLACEHOLDER } from "./encode.js";

/**
 * @param {Server | undefined} server
 * @param {ClientOptions} options
 */
export function fillServer(server, { serverVariables }) {
  return server?.url.replace(PLACEHOLDER, (whole, name) => own(serverVariables, name) ?? own(server.variables, name)?.default ?? whole);
}
