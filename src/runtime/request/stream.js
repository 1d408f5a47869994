// Asking for a stream, from an operation that can also answer with one reply.
/** @import { Args, Route } from "../model.js" */
import { dig, withValue } from "../values.js";

/**
 * Where an argument chooses between a whole reply and a stream, it follows how the reply is read, unless it is given.
 * @param {Route} route
 * @param {Args} args
 * @param {boolean} wantsEvents
 * @returns {Args}
 */
export function withStreamFlag({ streamFlag }, args, wantsEvents) {
  const isSettled = !streamFlag || dig(args, streamFlag.arg) != null || wantsEvents === Boolean(streamFlag.default);
  return isSettled ? args : withValue(args, streamFlag.arg, wantsEvents);
}
