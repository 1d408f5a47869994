// The library's API, in memory, on loopback: `node mock-api.mjs [PORT]`. Its token is `librarian-token`.
import { EventEmitter } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";

/** @typedef {Record<string, any>} Row */
/** @typedef {{ id: number, query: URLSearchParams, body: Request, response: http.ServerResponse }} Call */

/** @type {(pages: number) => Row} */
const print = (pages) => ({ kind: "print", pages });
/** @type {(days: number) => string} */
const dayFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** @type {Row[]} */
const books = [
  { id: 1, title: "Emma", authors: ["Jane Austen"], genre: "fiction", year: 1815, edition: print(474), available: false },
  { id: 2, title: "Leaves of Grass", authors: ["Walt Whitman"], genre: "poetry", year: 1855, edition: print(145), available: true },
  { id: 3, title: "Middlemarch", authors: ["George Eliot"], genre: "fiction", year: 1871, edition: print(880), available: false },
  { id: 4, title: "The Voyage of the Beagle", authors: ["Charles Darwin"], genre: "travel", year: 1839, edition: print(432), available: false },
];
/** @type {Row[]} */
const members = [
  { id: 1, name: "Ada", email: "ada@example.com", joined_on: "2021-03-04" },
  { id: 2, name: "Grace", email: "grace@example.com", joined_on: "2023-11-20" },
];
/** @type {Row[]} */
const loans = [
  { id: 1, book_id: 3, member_id: 1, status: "overdue", due_on: dayFromNow(-9) },
  { id: 2, book_id: 4, member_id: 2, status: "overdue", due_on: dayFromNow(-2) },
  { id: 3, book_id: 1, member_id: 2, status: "open", due_on: dayFromNow(12) },
];
/** @type {Map<Row, Uint8Array>} */
const covers = new Map();
const desk = new EventEmitter();

/** @type {(status: number, title: string) => never} */
const refuse = (status, title) => {
  throw Object.assign(new Error(title), { status });
};
/** @type {(rows: Row[], id: number) => Row} */
const find = (rows, id) => rows.find((row) => row.id === id) ?? refuse(404, "Nothing has that id");
/** @type {(rows: Row[], row: Row) => Row} */
const add = (rows, row) => rows[rows.push({ id: (rows.at(-1)?.id ?? 0) + 1, ...row }) - 1];

/**
 * One page of the rows that have the values that the query asks for.
 * @param {Row[]} rows
 * @param {URLSearchParams} query
 */
function page(rows, query) {
  const { cursor = 0, limit = 20, q = "", ...wanted } = Object.fromEntries(query);
  const matches = rows
    .filter((row) => `${row.title} ${row.authors}`.toLowerCase().includes(q.toLowerCase()))
    .filter((row) => Object.entries(wanted).every(([key, value]) => String(row[key]) === value));
  const end = Number(cursor) + Number(limit);
  return { data: matches.slice(Number(cursor), end), next_cursor: end < matches.length ? String(end) : null };
}

/** @type {(type: string, loan: Row, changes: Row) => Row} */
function record(type, loan, changes) {
  Object.assign(loan, changes);
  find(books, loan.book_id).available = loan.status === "returned";
  desk.emit("event", { type, at: new Date().toISOString(), loan });
  return loan;
}

const lent = () => ({ status: "open", due_on: dayFromNow(21) });

/** @type {Record<string, (call: Call) => unknown>} */
const routes = {
  "GET /books": ({ query }) => page(books, query),
  "POST /books": async ({ body }) => add(books, { ...(await body.json()), available: true }),
  "GET /books/{id}": ({ id }) => find(books, id),
  "PATCH /books/{id}": async ({ id, body }) => Object.assign(find(books, id), await body.json()),
  "DELETE /books/{id}": ({ id }) => void books.splice(books.indexOf(find(books, id)), 1),
  "GET /books/{id}/cover": ({ id, response }) => {
    const cover = covers.get(find(books, id)) ?? refuse(404, "That book has no cover");
    response.writeHead(200, { "content-type": "image/jpeg" }).end(cover);
  },
  "PUT /books/{id}/cover": async ({ id, body }) => {
    covers.set(find(books, id), await new Response((await body.formData()).get("image")).bytes());
  },
  "POST /members": async ({ body }) => add(members, { ...(await body.json()), pin: undefined, joined_on: dayFromNow(0) }),
  "GET /members/{id}": ({ id }) => find(members, id),
  "GET /loans": ({ query }) => page(loans, query),
  "POST /loans": async ({ body }) => {
    const loan = await body.json();
    if (!find(books, loan.book_id).available) refuse(409, "That book is out");
    return record("borrowed", add(loans, loan), lent());
  },
  "POST /loans/{id}/renew": ({ id }) => record("renewed", find(loans, id), lent()),
  "POST /loans/{id}/check-in": ({ id }) => record("returned", find(loans, id), { status: "returned" }),
  "GET /events": ({ response }) => {
    const send = (/** @type {Row} */ event) => response.write(`data: ${JSON.stringify(event)}\n\n`);
    desk.on("event", send);
    response.on("close", () => desk.off("event", send));
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  },
};

const server = http.createServer(async (request, response) => {
  const { pathname, searchParams: query } = new URL(request.url ?? "/", "http://localhost");
  const route = `${request.method} ${pathname.replace(/\d+/, "{id}")}`;
  try {
    const isAllowed = route.startsWith("GET /books") || request.headers.authorization === "Bearer librarian-token";
    if (!isAllowed) refuse(401, "Send a librarian's token");
    const headers = { "content-type": request.headers["content-type"] ?? "" };
    const body = new Request("http://localhost", { method: "POST", headers, body: await buffer(request) });
    const answer = routes[route] ?? refuse(404, "No such route");
    const result = await answer({ id: Number(pathname.split("/")[2]), query, body, response });
    const status = result === undefined ? 204 : /^POST \/\w+$/.test(route) ? 201 : 200;
    if (!response.headersSent) response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(result));
  } catch (error) {
    const { status = 422, message: title } = Object(error);
    response.writeHead(status, { "content-type": "application/problem+json" }).end(JSON.stringify({ title }));
  }
});
server.listen(Number(process.argv[2] ?? 4010), "127.0.0.1", () => {
  console.log(`The library is open at http://127.0.0.1:${Object(server.address()).port}`);
});
