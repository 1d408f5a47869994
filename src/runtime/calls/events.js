/** @import { Answer, Route } from "../model.js" */
import { eventFormat, eventParser } from "../core/events.js";

/**
 * @param {Route} route
 * @param {Answer} answer
 */
export async function* readEvents(route, answer) {
  const contentType = answer.headers.get("content-type") ?? "";
  const format = eventFormat(route, contentType);
  const parse = format && eventParser(route, format);
  const decoder = new TextDecoder();
  for await (const chunk of answer.chunks()) {
    if (!parse) throw new Error(`${route.call} gave ${contentType}, not a stream`);
    yield* parse(decoder.decode(chunk, { stream: true }));
  }
  if (parse) yield* parse(decoder.decode(), true);
}
