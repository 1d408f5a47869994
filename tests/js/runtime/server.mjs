// A real HTTP server that scenarios script from any platform. `PUT /NAME` stores a list of replies, each request under
// `/NAME/` takes the next, and `GET /NAME` gives those requests once the client has let go of them all.
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../support.mjs";

/** `hex` is a list of chunks. `end` is "drop" or "stall"; with no chunks, that comes in place of the headers. */
async function play({ status = 200, headers, json, text = JSON.stringify(json), hex, end }, response) {
  if (hex || !end) response.writeHead(status, { ...(json !== undefined && { "content-type": "application/json" }), ...headers });
  for (const chunk of hex ?? []) {
    await new Promise((resolve) => response.write(chunk, "hex", resolve));
    await sleep(2);
  }
  if (end === "drop") response.destroy();
  else if (!end) response.end(text);
}

/** `files` are served as they are, by path: `{ "/a.js": [type, text] }`. */
export function scriptedServer(files = {}) {
  const scripts = new Map();
  return listen(async (request, response) => {
    const { method, headers } = request;
    const [, name, url] = /^\/([^/]*)(.*)/.exec(request.url);
    const body = await buffer(request);
    // Browsers repeat requests on their own when a reused connection fails.
    response.setHeader("connection", "close");
    for (const what of ["allow-origin", "allow-headers", "allow-methods"]) response.setHeader(`access-control-${what}`, "*");
    if (method === "OPTIONS") return response.end();
    if (request.url in files) return response.setHeader("content-type", files[request.url][0]).end(files[request.url][1]);
    if (!url && method === "PUT") scripts.set(name, { replies: JSON.parse(body), requests: [], closed: [] });
    const script = scripts.get(name);
    if (!script) return response.writeHead(404).end();
    if (!url) return Promise.all(script.closed).then(() => response.end(JSON.stringify(script.requests)));
    script.requests.push({ method, url, headers, body: body.toString("latin1"), at: Date.now() });
    script.closed.push(once(response, "close"));
    await play(script.replies.shift() ?? { status: 418, text: "one request too many" }, response);
  });
}
