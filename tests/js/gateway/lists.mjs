// Lists that must come whole, or fail, alike through the SDK, a classic tool and a script. exchanges.mjs explains a row.
import assert from "node:assert/strict";
import { jsonBody, parameter } from "../server/start.mjs";

const [integer, string] = [{ type: "integer" }, { type: "string" }];
const integers = { type: "array", items: integer };
const object = (properties) => ({ type: "object", properties });
const query = (name, schema = integer) => parameter("query", name, schema);
const counted = object({ count: integer, next: { type: "string", format: "uri" }, results: integers });

export const listOperations = {
  "GET /numbered": { name: "things.numbered", reply: integers, parameters: [query("page", { ...integer, description: "1-based" })] },
  "GET /unsaid": { name: "things.unsaid", reply: integers, parameters: [query("page")] },
  "GET /records": { name: "things.records", reply: object({ data: integers }), parameters: [query("limit"), query("token", { ...string, description: "A token" })] },
  "GET /bare": { name: "things.bare", reply: object({ data: integers }), parameters: [query("limit"), query("token", string)] },
  "GET /quoted": { name: "things.quoted", reply: integers, parameters: [query("offset", string)] },
  "GET /wrapped": { name: "things.wrapped", reply: object({ data: integers }) },
  "POST /search": { name: "things.search", reply: counted, parameters: [query("page")], requestBody: jsonBody(object({ text: string })) },
  "POST /query": { name: "things.query", reply: counted, requestBody: jsonBody(object({ page: { ...integer, default: 1 } })) },
  "POST /things/filter": { name: "things.filter", reply: integers, requestBody: jsonBody(object({ limit: integer, offset: integer })) },
  "POST /purge": { name: "things.purge", reply: integers },
};

const LIST = [1, 2, 3, 4, 5, 6, 7];
const given = ({ url }, name) => new URL(url, "http://127.0.0.1").searchParams.get(name);
const from = (start) => LIST.slice(start, start + 3);
const total = { "x-total-count": LIST.length };
const urls = (...expected) => (requests) => assert.deepEqual(requests.map(({ url }) => url), expected);
const walkers = ["sdk", "script"];

/** A page as Django REST framework gives it. */
function djangoPage(page) {
  if (page > 3) return { status: 404, json: { detail: "Invalid page." } };
  return { json: { count: 7, next: page < 3 ? `/search?page=${page + 1}` : null, results: from(3 * (page - 1)) } };
}

export const lists = [
  {
    name: "an unnumbered request that gives everything is not followed by its own pages",
    call: "things.numbered",
    answer: (request) => {
      const page = given(request, "page");
      return { json: page ? from(3 * (page - 1)) : LIST, headers: { ...total, link: '</numbered?page=2>; rel="next"' } };
    },
    result: LIST,
  },
  {
    name: "nor is it where the total counts only the page at hand",
    call: "things.numbered",
    answer: (request) => {
      const json = given(request, "page") ? from(3 * (given(request, "page") - 1)) : LIST;
      return { json, headers: { "x-total-count": json.length } };
    },
    result: LIST,
  },
  ...[0, 1].map((first) => ({
    name: `pages that count from ${first}, where the document does not say, come once each`,
    call: "things.unsaid",
    answer: (request) => ({ json: from(3 * ((given(request, "page") ?? first) - first)), headers: total }),
    result: LIST,
  })),
  {
    name: "a 404 past the last page ends a list",
    only: walkers,
    call: "things.numbered",
    answer: (request) => (given(request, "page") > 3 ? { status: 404 } : { json: from(3 * ((given(request, "page") ?? 1) - 1)) }),
    result: LIST,
  },
  {
    name: "a list that ends short of its total fails",
    only: walkers,
    call: "things.numbered",
    answer: (request) => ({ json: from(3 * ((given(request, "page") ?? 1) - 1)), headers: { "x-total-count": 9 } }),
    error: /counted 9 items, but gave 7/,
  },
  {
    name: "a list with no known paging fails if its reply counts more",
    only: walkers,
    call: "things.list",
    answer: () => ({ json: from(0), headers: total }),
    error: /counted 7 items, but gave 3/,
  },
  {
    name: "or if it says that it has more",
    only: walkers,
    call: "things.wrapped",
    answer: () => ({ json: { data: from(0), has_more: true } }),
    error: /the API has more/,
  },
  {
    name: "items in another array than the expected one are not an empty list",
    only: walkers,
    call: "things.wrapped",
    answer: () => ({ json: { packed: [{ id: 1 }] } }),
    error: /has items, but not at `data`/,
  },
  {
    name: "a list under a meaningless Content-Type is read",
    call: "things.list",
    answer: () => ({ headers: { "content-type": "*" }, body: JSON.stringify(LIST) }),
    result: LIST,
  },
  ...[["things.wrapped"], ["things.bare"], ["things.records", ["tool"]]].map(([call, only]) => ({
    name: `a Next-Page header that the document omits is followed for ${call}`,
    only,
    call,
    answer: (request) => {
      const start = Number(given(request, "token"));
      return { json: { data: from(start) }, headers: start < 6 && { "next-page": `${request.url.split("?")[0]}?token=${start + 3}` } };
    },
    result: LIST,
  })),
  {
    name: "a list that was expected to link onward fails if it gives a token in another header",
    call: "things.bare",
    only: walkers,
    answer: () => ({ json: { data: from(0) }, headers: { "x-next-token": "abc" } }),
    error: /the API has more/,
  },
  {
    name: "an offset that is typed as a string is offered as one",
    call: "things.quoted",
    answer: (request) => ({ json: from(Number(given(request, "offset"))), headers: total }),
    result: LIST,
  },
  {
    name: "a search that pages in its query sends its body each time, and stops at a null link",
    call: "things.search",
    args: { text: "a" },
    answer: (request) => djangoPage(Number(given(request, "page") ?? 1)),
    result: LIST,
    sent: (requests) => assert.deepEqual(requests.map(({ method, body }) => `${method} ${body}`), Array(3).fill('POST {"text":"a"}')),
  },
  {
    name: "so does one that pages in its body",
    call: "things.query",
    answer: ({ body }) => djangoPage(JSON.parse(String(body) || "{}").page ?? 1),
    result: LIST,
    sent: urls("/query", "/query", "/query"),
  },
  {
    name: "an offset in a body is moved on",
    call: "things.filter",
    args: { limit: 3 },
    answer: ({ body }) => ({ json: from(JSON.parse(body).offset ?? 0) }),
    result: LIST,
  },
  {
    name: "a write is not repeated for a link",
    only: walkers,
    call: "things.purge",
    answer: () => ({ json: [1], headers: { link: '</purge?page=2>; rel="next"' } }),
    error: /would repeat a write/,
    sent: urls("/purge"),
  },
].map((row) => ({ use: "all", ...row }));
