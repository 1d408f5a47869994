// The parts of the runtime that only some calls need. The rest reaches them through `route.parts` or `api.parts`, and
// never by an import, so a bundler drops those that no imported call of calls.js names. src/codegen/calls.rs chooses.
/** @import { Parts } from "./model.js" */
import { ListCall, StreamCall } from "./call.js";
import { Keyring } from "./exchange/keyring.js";
import { followLink, replyPastEnd } from "./exchange/lists.js";
import { tokenSource } from "./exchange/oauth.js";
import { turnPage } from "./reply/paging.js";
import { encodeBody } from "./request/body.js";
import { encodeMultipart } from "./request/multipart.js";
import { addParameter } from "./request/parameters.js";
import { withStreamFlag } from "./request/stream.js";
import { toSegment } from "./request/styles.js";

export const lists = () => ({ ListCall, turnPage, followLink, replyPastEnd });
export const streams = () => ({ StreamCall, withStreamFlag });
/** Parameters other than those of a path or query in their default style. */
export const styles = () => ({ addParameter, toSegment });
/** Bodies other than a JSON object that is merged into the arguments. */
export const bodies = () => ({ encodeBody });
export const multipart = () => ({ encodeMultipart });
export const signing = () => ({ Keyring });
export const oauth = () => ({ tokenSource });

/**
 * @param {(() => Parts)[]} chosen
 * @returns {Parts}
 */
export function joinParts(chosen) {
  return Object.assign({}, ...chosen.map((part) => part()));
}

export function allParts() {
  return joinParts([lists, streams, styles, bodies, multipart, signing, oauth]);
}
