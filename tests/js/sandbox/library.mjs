// Code Mode on the bundled example, in front of a mock that knows five books.
import { once } from "node:events";
import { overStdio } from "../server/start.mjs";
import { example, mockApi } from "../support.mjs";

export const TOKEN = "a-secret-token-0451";

const book = (id) => ({
  id,
  title: `Book ${id}`,
  authors: ["Ann"],
  available: true,
  edition: { kind: "print", pages: 9 },
});

function library({ method, url }, response) {
  const { pathname, searchParams } = new URL(url, "http://library");
  const id = Number(pathname.split("/")[2]);
  if (pathname === "/events") {
    response.writeHead(200, { "content-type": "text/event-stream" });
    return void response.write('data: {"type":"borrowed"}\n\ndata: {"type":"returned"}\n\n');
  }
  if (id > 5) return { status: 404, json: { detail: "No such thing" } };
  if (method === "DELETE" || method === "PUT") return { status: 204 };
  if (pathname.endsWith("/cover"))
    return { headers: { "content-type": "image/jpeg" }, body: Buffer.from([255, 0, 254]) };
  if (pathname.startsWith("/members/"))
    return { headers: { "content-type": "application/json" }, body: '{"id":9007199254740993}' };
  if (id || method === "POST") return { json: book(id || 6), headers: { etag: "v1" } };
  const from = Number(searchParams.get("cursor") ?? 0);
  return {
    json: { data: [1, 2, 3, 4, 5].slice(from, from + 2).map(book), next_cursor: from < 4 ? String(from + 2) : null },
  };
}

/**
 * Starts the server. `execute(code, input)` gives the tool's answer, with its `text` and the `requests` made meanwhile.
 * `intercept(request, response)` may take a request from the mock, by giving anything but `undefined`.
 */
export async function codeMode(t, flags = ["--allow-writes"], intercept = () => undefined) {
  const mock = await mockApi((request, response) =>
    intercept(request, response) === undefined ? library(request, response) : undefined,
  );
  t.after(mock.close);
  const args = ["--spec", example, "--mode", "code", "--base-url", mock.url, ...flags];
  const server = await overStdio(t, args, { TWINSPEC_AUTH_BEARER_AUTH: TOKEN });
  const execute = async (code, input) => {
    const before = mock.requests.length;
    const { text, isError = false } = await server.call("execute", { code, input });
    return { ...JSON.parse(text), text, isError, requests: mock.requests.slice(before) };
  };
  return { ...server, execute };
}

/** Starts a server whose mock holds each request. `arrival()` waits for the next one's response. */
export async function withHeldCalls(t, flags = []) {
  const events = new EventTarget();
  const server = await codeMode(t, flags, (_, detail) => events.dispatchEvent(new CustomEvent("request", { detail })));
  return { ...server, arrival: async () => (await once(events, "request"))[0].detail };
}

