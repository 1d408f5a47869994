// The parts of the runtime that only some calls need. The rest reaches them through `route.parts` or `api.parts`, and
// never by an import, so a bundler drops those that no imported call of calls.js names. src/codegen/parts.rs chooses.
//
// A client and the server have all parts, so each must leave a route that does not need it as it would be without it.
/** @import { Parts } from "./model.js" */
import { ListCall, StreamCall } from "./call.js";
import { Keyring } from "./exchange/keyring.js";
import { replyPastEnd, restoreSecrets, sendForList } from "./exchange/lists.js";
import { tokenSource } from "./exchange/oauth.js";
import { encodeForStream } from "./exchange/streams.js";
import { turnByCount, turnWithMarks } from "./reply/counting.js";
import { cursorOf, turnByCursor } from "./reply/cursors.js";
import { readEnvelope } from "./reply/envelope.js";
import { turnPage } from "./reply/paging.js";
import { decodeAny } from "./reply/texts.js";
import { completeArguments } from "./request/arguments.js";
import { basicHeader, secretsInBasic } from "./request/basic.js";
import { addBody } from "./request/body.js";
import { acceptHeader } from "./request/headers.js";
import { addKey } from "./request/keys.js";
import { encodeMultipart } from "./request/multipart.js";
import { addParameter, toPathText } from "./request/parameters.js";
import { fillServer } from "./request/server.js";
import { Secrets } from "./secrets/redact.js";

/** A list that is a bare array, with any links in its headers. */
export const lists = () => ({ ListCall, turnPage, sendForList });
export const envelopes = () => ({ readEnvelope });
export const cursors = () => ({ cursorOf, turnByCursor });
/** Page numbers and offsets. */
export const counts = () => ({ turnWithMarks, turnByCount, replyPastEnd });
export const streams = () => ({ StreamCall, encodeForStream });
/** Replies that need not be JSON. */
export const texts = () => ({ decodeAny, acceptHeader });
/** Constants, days and idempotency keys. */
export const fills = () => ({ completeArguments });
/** Parameters other than plain values and arrays in a path or query. */
export const styles = () => ({ addParameter, toPathText });
/** Bodies other than a JSON object that is merged into the arguments. */
export const bodies = () => ({ addBody });
export const multipart = () => ({ encodeMultipart });
/** Servers whose URLs have variables. */
export const serverUrls = () => ({ fillServer });
/** Tokens, and API keys in headers. */
export const signing = () => ({ Keyring });
export const basicAuth = () => ({ basicHeader, secretsInBasic });
/** API keys in the query or in a cookie. */
export const apiKeys = () => ({ addKey });
export const oauth = () => ({ tokenSource });
/** What only the server and tools.js use. */
const agents = () => ({ Secrets, restoreSecrets });

/**
 * @param {(() => Partial<Parts>)[]} chosen
 * @returns {Parts}
 */
export function joinParts(chosen) {
  return Object.assign({}, ...chosen.map((part) => part()));
}

/** @param {(() => Partial<Parts>)[]} more A transport's own parts. */
export function allParts(...more) {
  const ofRoutes = [lists, envelopes, cursors, counts, streams, texts, fills, styles, bodies, multipart];
  return joinParts([...ofRoutes, serverUrls, signing, basicAuth, apiKeys, oauth, agents, ...more]);
}
