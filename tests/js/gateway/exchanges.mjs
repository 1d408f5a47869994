// Exchanges with an API that must go alike through the SDK, a classic tool and a script. one-path.test.mjs runs them.
//
// A row calls `call` with `args`, and `use` says whether it is awaited, collected with `.all()` or read as events. The API
// answers with `answer(request, count)`. The call gives `result`, or fails with text that matches `error` and not `hidden`.
// `sent(requests)` checks what the API got. `only` names the interfaces that can make such a call.
import assert from "node:assert/strict";
import { document, jsonBody, parameter } from "../server/start.mjs";
import { listOperations, lists } from "./lists.mjs";

const integers = { type: "array", items: { type: "integer" } };
const thing = { type: "object", properties: { id: { type: "integer" } } };
const replying = (...types) => ({
  responses: { 200: { description: "OK", content: Object.fromEntries(types.map(([type, schema = {}]) => [type, { schema }])) } },
});
const securitySchemes = {
  bearer: { type: "http", scheme: "bearer" },
  basic: { type: "http", scheme: "basic" },
  key: { type: "apiKey", in: "query", name: "key" },
  oauth: { type: "oauth2", flows: { clientCredentials: { tokenUrl: "token", scopes: {} } } },
  user: { type: "oauth2", flows: { password: { tokenUrl: "login", scopes: {} } } },
};
export const spec = document(
  {
    "GET /get": { name: "things.get", parameters: [parameter("header", "X-Both"), parameter("cookie", "crumb")] },
    "POST /create": { name: "things.create", requestBody: jsonBody({ type: "object", properties: { note: { type: "string" } } }) },
    "GET /list": { name: "things.list", reply: integers, parameters: [parameter("header", "Idempotency-Key")] },
    "POST /export": {
      name: "things.export",
      reply: { type: "object", properties: { data: integers, next_cursor: { type: "string" } } },
      parameters: [parameter("header", "Idempotency-Key"), parameter("query", "cursor")],
    },
    "GET /text": { name: "things.text", ...replying(["text/plain", { type: "string" }]) },
    "GET /xml": { name: "things.xml", ...replying(["application/xml", { type: "string" }]) },
    "GET /file": { name: "things.file", ...replying(["application/octet-stream", { type: "string", format: "binary" }]) },
    "GET /thing": { name: "things.one", reply: thing },
    "DELETE /thing": { name: "things.delete", responses: { 204: { description: "Gone" } } },
    "POST /chat": {
      name: "things.chat",
      requestBody: jsonBody({ type: "object", properties: { stream: { type: "boolean", default: true } } }),
      ...replying(["application/json", { type: "object", properties: { data: integers } }], ["application/x-ndjson", thing]),
    },
    "GET /feed": { name: "things.feed", ...replying(["application/json"], ["text/event-stream"]) },
    ...listOperations,
  },
  { components: { securitySchemes }, security: Object.keys(securitySchemes).map((name) => ({ [name]: [] })) },
);

const TOKEN = "Zq7kPw/9xT+Lm2Vd8Rr4=";
const bearer = { auth: { bearer: TOKEN } };
const oauth = { auth: { oauth: { clientId: "app", clientSecret: "c1ient-s3cret" } } };
const typed = (type, body, status = 200) => ({ status, headers: { "content-type": type }, body });
const moved = (status, location) => ({ status, headers: { location } });
const inTurn = (...replies) => (_, count) => replies[count];
const header = (name) => (request) => request.headers[name];

const echoes = {
  "as it is": TOKEN,
  "escaped as JSON": String.raw`Zq7kPw\/9xT\u002BLm2Vd8Rr4\u003d`,
  "in a URL, in lower case": "Zq7kPw%2f9xT%2bLm2Vd8Rr4%3d",
  "with its plus as a space": "Zq7kPw/9xT Lm2Vd8Rr4=",
  "as HTML entities": "Zq7kPw&#x2F;9xT&#43;Lm2Vd8Rr4&equals;",
  "in base64": btoa(TOKEN),
};

const ordinary = {
  "a password that is a word": [{ auth: { basic: { username: "admin", password: "admin" } } }, { role: "admin", admin: true }],
  "a key that is a number": [{ auth: { key: "1234" } }, { id: 1234, code: "1234" }],
  "a token inside a word": [{ auth: { bearer: "test" } }, { tag: "latest", stage: "test" }],
  "a header named like a key": [{ headers: { "X-Project-Key": "PROJ" } }, { key: "PROJ-12", project: "PROJ" }],
};

const PAGE = "<!DOCTYPE html>\n<title>Sign in</title>";
const chat = ({ body }) => (JSON.parse(body).stream === false ? { json: { data: [1] } } : typed("application/x-ndjson", '{"id":1}\n{"id":2}\n'));

export const exchanges = [
  ...lists,
  ...["things.one", "things.get", "things.delete"].map((call) => ({
    name: `a login page is not the result of ${call}`,
    call,
    answer: () => typed("text/html", PAGE),
    error: /answered 200 with a page of HTML/,
  })),
  { name: "a word is not an object", call: "things.one", answer: () => typed("text/plain", "OK"), error: /a reply that is not JSON/ },
  { name: "a page is the result where text is declared", call: "things.text", answer: () => typed("text/html", PAGE), result: PAGE },
  {
    name: "a type other than JSON is asked for with a fallback",
    call: "things.xml",
    answer: ({ headers }) => typed("application/xml", headers.accept),
    result: "application/xml, */*;q=0.1",
  },
  {
    name: "a 422 names the field that is wrong",
    answer: () => ({ status: 422, json: { detail: [{ loc: ["query", "size"], msg: "too large" }] } }),
    error: /422[^]*size[^]*too large/,
  },
  { name: "an awaited call turns its stream off", call: "things.chat", answer: chat, result: { data: [1] } },
  {
    name: "a reply with a list in it still offers its stream",
    only: ["sdk", "script"],
    call: "things.chat",
    use: "events",
    answer: chat,
    result: [{ id: 1 }, { id: 2 }],
  },
  {
    name: "a stream that is awaited does not pass for the whole reply",
    only: ["sdk", "script"],
    call: "things.chat",
    args: { stream: true },
    answer: chat,
    error: /a stream.*for await/,
  },
  {
    name: "a user's password is exchanged for a token, and then masked",
    client: { auth: { user: { username: "ada", password: "pa55 & w0rd" } } },
    answer: ({ url }) => (url === "/login" ? { json: { access_token: "granted", expires_in: 0 } } : { status: 403, json: "not for pa55 & w0rd" }),
    error: /not for \[redacted\]/,
    sent: ([login, call]) => {
      assert.deepEqual([`${login.body}`, login.headers.authorization], ["grant_type=password&username=ada&password=pa55%20%26%20w0rd", undefined]);
      assert.equal(call.headers.authorization, "Bearer granted");
    },
  },
  ...Object.entries(echoes).flatMap(([how, echo]) =>
    [typed("application/json", `{"message":"bad ${echo}."}`, 403), typed("text/html", `bad ${echo}.`, 403)].map((reply) => ({
      name: `an error in ${reply.headers["content-type"]} that echoes the token ${how} is masked`,
      client: bearer,
      answer: () => ({ ...reply, headers: { ...reply.headers, "x-seen": echo } }),
      error: /403[^]*bad \[redacted\]\./,
      hidden: /Lm2Vd|WnE3/,
    })),
  ),
  ...Object.entries(ordinary).map(([what, [client, json]]) => ({
    name: `${what} does not change a successful reply`,
    client,
    answer: () => ({ json }),
    result: json,
  })),
  {
    name: "a short key is still masked in an error",
    client: { auth: { key: "1234" } },
    answer: () => ({ status: 403, json: { message: "the key 1234 is wrong" } }),
    error: /the key \[redacted\] is wrong/,
    hidden: /\b1234\b/,
  },
  {
    name: "bytes that hold a short key do not change",
    client: { auth: { key: "1234" } },
    call: "things.file",
    answer: () => typed("application/octet-stream", "\0 1234 \0"),
    result: btoa("\0 1234 \0"),
  },
  {
    name: "bytes that hold the token keep their length, where a model would see them",
    only: ["tool", "script"],
    client: bearer,
    call: "things.file",
    answer: () => typed("application/octet-stream", Buffer.from(`\xff${TOKEN}\0`, "latin1")),
    result: btoa(`\xff${"*".repeat(TOKEN.length)}\0`),
  },
  {
    name: "the first of twenty OAuth tokens is still masked",
    client: oauth,
    times: 20,
    answer: ({ url }, count) =>
      url === "/token" ? { json: { access_token: `t0ken-number-${count}!`, expires_in: 0 } } : { status: 403, json: "t0ken-number-0!" },
    error: /\[redacted\]/,
    hidden: /t0ken/,
  },
  {
    name: "a write that is refused with 401 goes once more, with a new token",
    client: { auth: { oauth: { clientId: "other", clientSecret: "c1ient-s3cret" } } },
    call: "things.create",
    answer: ({ url }, count) =>
      url === "/token" ? { json: { access_token: `fresh-${count}`, expires_in: 0 } } : { status: count === 1 ? 401 : 200, json: 7 },
    result: 7,
    sent: (requests) => assert.deepEqual(requests.map(header("authorization")).filter((_, at) => at % 2), ["Bearer fresh-0", "Bearer fresh-2"]),
  },
  {
    name: "a read is retried, after a redirect too",
    answer: inTurn(moved(302, "/elsewhere"), { status: 503, headers: { "retry-after": "0" } }, { json: 1 }),
    result: 1,
    sent: (requests) => assert.deepEqual(requests.map(({ url }) => url), ["/get", "/elsewhere", "/elsewhere"]),
  },
  {
    name: "a write is not retried",
    call: "things.create",
    answer: () => ({ status: 503, headers: { "retry-after": "0" } }),
    error: /503/,
    sent: (requests) => assert.equal(requests.length, 1),
  },
  {
    name: "a 307 sends the body again, and a 303 does not",
    call: "things.create",
    args: { note: "n" },
    answer: inTurn(moved(307, "/second"), moved(303, "/third"), { json: 1 }),
    result: 1,
    sent: (requests) =>
      assert.deepEqual(requests.map(({ method, body }) => `${method} ${body}`), ['POST {"note":"n"}', 'POST {"note":"n"}', "GET "]),
  },
  {
    name: "a redirect from HTTPS down to HTTP is refused",
    secure: true,
    call: "things.create",
    args: { note: "private" },
    answer: (_request, _count, { plainUrl }) => moved(307, `${plainUrl}/create`),
    error: /another origin.*is not HTTPS/,
    sent: (requests) => assert.equal(requests.length, 1),
  },
  {
    name: "an argument and a credential win over the client's headers, but its Accept and cookies stay",
    client: { ...bearer, headers: { Authorization: "mine", Accept: "application/vnd.x+json", Cookie: "a=1" } },
    args: { crumb: "2" },
    answer: () => ({ json: 1 }),
    result: 1,
    sent: ([{ headers }]) =>
      assert.partialDeepStrictEqual(headers, { authorization: `Bearer ${TOKEN}`, accept: "application/vnd.x+json", cookie: "a=1; crumb=2" }),
  },
  {
    name: "only a list's first page has the caller's idempotency key",
    only: ["sdk", "script"],
    call: "things.export",
    args: { "Idempotency-Key": "mine" },
    use: "all",
    answer: inTurn({ json: { data: [1], next_cursor: "b" } }, { json: { data: [2], next_cursor: "c" } }, { json: { data: [3] } }),
    result: [1, 2, 3],
    sent: (requests) => {
      const keys = requests.map(header("idempotency-key"));
      assert.deepEqual([keys[0], new Set(keys).size], ["mine", 3]);
    },
  },
  {
    name: "a list's links are followed with the key",
    client: { auth: { key: "1234" } },
    call: "things.list",
    use: "all",
    answer: ({ url }) => (url.includes("at=2") ? { json: [2] } : { json: [1], headers: { link: '</list?at=2>; rel="next"' } }),
    result: [1, 2],
    sent: (requests) => assert.equal(requests.at(-1).url, "/list?at=2&key=1234"),
  },
  {
    name: "a list that goes round in a circle fails",
    only: ["sdk", "script"],
    call: "things.export",
    use: "all",
    answer: () => ({ json: { data: [1], next_cursor: "b" } }),
    error: /things.export cannot be read to its end: the API gave the same cursor/,
  },
  ...[["await", { whole: true }], ["events", [1, 2]]].map(([use, result]) => ({
    name: `an operation that offers JSON and a stream is asked for what \`${use}\` reads`,
    only: use === "events" ? ["sdk", "script"] : undefined,
    call: "things.feed",
    use,
    answer: ({ headers }) =>
      headers.accept.startsWith("text/event-stream") ? typed("text/event-stream", "data: 1\n\ndata: 2\n\n") : { json: { whole: true } },
    result,
  })),
  ...[
    ["things.get", "application/json; charset=iso-8859-1", Buffer.from('"café"')],
    ["things.get", "application/json", Buffer.from('\ufeff"café"')],
    ["things.text", "text/plain; charset=iso-8859-1", Buffer.from("café", "latin1")],
    ["things.text", 'text/plain; Charset="UTF-16LE"', Buffer.from("café", "utf16le")],
    ["things.text", "text/plain; charset=unheard-of", Buffer.from("café")],
    ["things.xml", "application/xml; charset=windows-1252", Buffer.from("café", "latin1")],
  ].map(([call, type, body]) => ({ name: `${body.length} bytes of ${type} are decoded`, call, answer: () => typed(type, body), result: "café" })),
];
