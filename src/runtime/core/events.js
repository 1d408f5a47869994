// Server-sent events, JSON Lines and JSON text sequences, parsed as their text arrives.
/** @import { Route } from "../model.js" */
import { keepField } from "./envelope.js";
import { parseJson } from "./json.js";

/**
 * Whether a reply is a stream of events. JSON Lines goes by many names, so there the document is trusted over the reply.
 * @type {(route: Route, contentType: string) => boolean}
 */
export const isEventStream = ({ stream }, contentType) =>
  !!stream && (!/event-stream/i.test(stream) || /^$|event-stream|ndjson|json-?l/i.test(contentType));

/**
 * Gives a function that takes each piece of a stream's text and yields the events that it completes.
 * That function throws if the stream is malformed, or ends inside an event.
 * @type {(route: Route, contentType: string) => (piece: string, isLast?: boolean) => Iterable<unknown>}
 */
export const eventParser = ({ call, stream = "", events }, contentType) => {
  const isSse = /event-stream/i.test(contentType || stream);
  const { envelope, text } = (isSse && events) || {};
  let unfinished = "";
  let endedInReturn = false;
  /** The event so far. Each line of a server-sent one comes after a line feed. */
  let data = "";
  /** @type {Record<string, string | number>} */
  let fields = {};

  return function* (piece, isLast) {
    const lines = (endedInReturn ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    if (piece) endedInReturn = piece.endsWith("\r");
    lines[0] = unfinished + lines[0];
    unfinished = /** @type {string} */ (lines.pop());
    if (isLast && unfinished) lines.push(unfinished);

    for (const line of lines) {
      if (isSse && line) {
        const [name, value = ""] = line.split(/: ?(.*)/s);
        // By convention, `[DONE]` closes a stream and is not one of its events.
        if (name === "data" && (data || value !== "[DONE]")) data += `\n${value}`;
        if (envelope) keepField(fields, name, value);
        continue;
      }
      if (!isSse) data = `${data}\n${line.replace("\x1e", "")}`.trim();
      if (data) {
        /** @type {unknown} */
        let value = data.slice(1);
        try {
          if (!text) value = parseJson(data);
        } catch (cause) {
          // A server-sent event may be any text, and a record of a text sequence may span lines.
          if (!isSse && (isLast || /json-seq/i.test(stream))) continue;
          if (!isSse) throw new Error(`${call}: the reply is not valid JSON`, { cause });
        }
        yield envelope ? { ...fields, data: value } : value;
      }
      data = "";
      fields = {};
    }
    if (isLast && data) throw new Error(`${call}: the stream ended inside an event`);
  };
};
