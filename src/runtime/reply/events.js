// Server-sent events, JSON Lines and JSON text sequences, parsed as their text arrives.
/** @import { Answer, Route } from "../model.js" */
import { parseJson, parseOrKeep } from "../json.js";

/**
 * Turns lines into events. `push` gives the event that a line completes, if it does, in an array of one.
 * @typedef {{ push(line: string, isLast: boolean): unknown[], isInsideEvent(): boolean }} EventFormat
 */

/** @typedef {Pick<Route, "call" | "stream" | "events">} Streaming */

/**
 * Whether a reply is a stream of events. JSON Lines goes by many names, so there the document is trusted over the reply.
 * @param {Route} route
 * @param {string} contentType
 */
export function isEventStream({ stream }, contentType) {
  if (!stream) return false;
  return !/event-stream/i.test(stream) || /^$|event-stream|ndjson|json-?l/i.test(contentType);
}

/**
 * @param {Route} route
 * @param {Answer} answer
 */
export async function* readEvents(route, answer) {
  const contentType = answer.headers.get("content-type") ?? "";
  const parse = eventParser(route, contentType);
  const decoder = new TextDecoder();
  for await (const chunk of answer.chunks()) {
    if (!isEventStream(route, contentType)) throw new Error(`${route.call}: the reply is not a stream: ${contentType}`);
    yield* parse(decoder.decode(chunk, { stream: true }));
  }
  yield* parse(decoder.decode(), true);
}

/**
 * Gives a function that takes each piece of a stream's text and yields the events that it completes. That function
 * throws if the stream is malformed, or ends inside an event.
 * @param {Streaming} route
 * @param {string} contentType
 * @returns {(piece: string, isLast?: boolean) => Iterable<unknown>}
 */
export function eventParser(route, contentType) {
  const format = /event-stream/i.test(contentType || `${route.stream}`) ? serverSentEvents(route) : jsonRecords(route);
  let unfinished = "";
  let endedInReturn = false;

  return function* (piece, isLast = false) {
    // A CRLF that is split between two pieces is one line ending.
    const lines = (endedInReturn ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    if (piece) endedInReturn = piece.endsWith("\r");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    if (isLast && unfinished) lines.push(unfinished);

    for (const line of lines) yield* format.push(line, isLast);
    if (isLast && format.isInsideEvent()) throw new Error(`${route.call}: the stream ended inside an event`);
  };
}

/**
 * @param {Streaming} route
 * @returns {EventFormat}
 */
function serverSentEvents({ events: { envelope, text } = {} }) {
  /** @type {string[]} */
  let data = [];
  /** @type {Record<string, string | number>} */
  let fields = {};

  /** @param {string} line */
  const addField = (line) => {
    const [name, value = ""] = line.split(/: ?(.*)/s);
    // By convention, `[DONE]` closes a stream and is not one of its events.
    if (name === "data" && (data.length > 0 || value !== "[DONE]")) data.push(value);
    if (name === "event" || name === "id") fields[name] = value;
    if (name === "retry" && /^\d+$/.test(value)) fields[name] = Number(value);
  };

  const finish = () => {
    const value = text ? data.join("\n") : parseOrKeep(data.join("\n"));
    const events = data.length > 0 ? [envelope ? { ...fields, data: value } : value] : [];
    data = [];
    fields = {};
    return events;
  };

  return {
    push(line) {
      if (!line) return finish();
      addField(line);
      return [];
    },
    isInsideEvent: () => data.length > 0,
  };
}

/**
 * @param {Streaming} route
 * @returns {EventFormat}
 */
function jsonRecords({ call, stream = "" }) {
  const maySpanLines = /json-seq/i.test(stream);
  let record = "";
  return {
    push(line, isLast) {
      record = `${record}\n${line.replace("\x1e", "")}`.trim();
      if (!record) return [];
      try {
        const value = parseJson(record);
        record = "";
        return [value];
      } catch {
        if (maySpanLines || isLast) return [];
        throw new Error(`${call}: a line of the reply is not valid JSON`);
      }
    },
    isInsideEvent: () => record !== "",
  };
}
