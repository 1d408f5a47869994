/** @import { Answer, Route } from "../model.js" */
import { eventParser, isEventStream } from "../core/events.js";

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
