// Server-sent events, JSON Lines and JSON text sequences, parsed as their text arrives.
/** @import { Route } from "../model.js" */
import { parseJson } from "./json.js";

/** @typedef {"sse" | "lines" | "records"} EventFormat */

/**
 * The value of `text` if it is JSON, and otherwise the text.
 * @param {string} text
 */
function jsonOrText(text) {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/**
 * How a reply's events are framed, if it is a stream.
 * @param {Route} route
 * @param {string} contentType
 * @returns {EventFormat | undefined}
 */
export function eventFormat({ stream }, contentType) {
  if (!stream) return undefined;
  if (/event-stream/i.test(contentType || stream)) return "sse";
  // JSON Lines goes by many names, so there the document is trusted over the reply.
  if (/event-stream/i.test(stream) && !/ndjson|json-?l/i.test(contentType)) return undefined;
  return /json-seq/i.test(stream) ? "records" : "lines";
}

/**
 * Reads server-sent events a line at a time. `null` is the end of the stream.
 * @param {Route} route
 * @param {(event: unknown) => void} emit
 * @returns {(line: string | null) => void}
 */
function sseReader({ events: { envelope, text } = {} }, emit) {
  /** @type {string[]} */
  let data = [];
  /** @type {Record<string, string | number>} */
  let fields = {};
  return (line) => {
    if (line) {
      const [name, value = ""] = line.split(/: ?(.*)/s);
      if (name === "data") data.push(value);
      if (name === "event" || name === "id") fields[name] = value;
      if (name === "retry" && /^\d+$/.test(value)) fields[name] = Number(value);
      return;
    }
    const payload = data.join("\n");
    // By convention, this closes a stream and is not one of its events.
    if (data.length > 0 && payload !== "[DONE]") {
      if (line === null) throw new SyntaxError("no blank line");
      const value = text ? payload : jsonOrText(payload);
      emit(envelope ? { ...fields, data: value } : value);
    }
    data = [];
    fields = {};
  };
}

/**
 * Reads JSON values a line at a time. Only a record of a text sequence may span lines.
 * @param {boolean} maySpan
 * @param {(event: unknown) => void} emit
 * @returns {(line: string | null) => void}
 */
function jsonReader(maySpan, emit) {
  let record = "";
  return (line) => {
    record += line?.replace("\x1e", "") ?? "";
    if (!record.trim()) return;
    const value = maySpan && line !== null ? jsonOrText(record) : parseJson(record);
    if (value === record) return;
    emit(value);
    record = "";
  };
}

/**
 * Gives a function that takes each piece of a stream's text and returns the events that it completes.
 * That function throws if the stream is malformed, or ends inside an event.
 * @param {Route} route
 * @param {EventFormat} format
 * @returns {(text: string, isLast?: boolean) => unknown[]}
 */
export function eventParser(route, format) {
  /** @type {unknown[]} */
  const events = [];
  /** @type {(event: unknown) => void} */
  const emit = (event) => events.push(event);
  const read = format === "sse" ? sseReader(route, emit) : jsonReader(format === "records", emit);
  let unfinished = "";
  let endedInReturn = false;
  return (text, isLast) => {
    const lines = (endedInReturn ? text.replace(/^\n/, "") : text).split(/\r\n|\r|\n/);
    if (text) endedInReturn = text.endsWith("\r");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    try {
      lines.forEach(read);
      if (isLast && unfinished) read(unfinished);
      if (isLast) read(null);
    } catch (cause) {
      throw new Error(`${route.call}: the stream ${isLast ? "ended inside an event" : "is malformed"}`, { cause });
    }
    return events.splice(0);
  };
}
