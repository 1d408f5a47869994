// The mock pages in each way that the SDK can follow.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { document, jsonBody, parameter } from "../server/start.mjs";
import { generate, importSdk, readJson } from "../support.mjs";
import { judgeOf } from "./judge.mjs";
import { startMock } from "./start.mjs";

const [string, integer, boolean] = ["string", "integer", "boolean"].map((type) => ({ type }));
const nullable = { type: ["string", "null"] };
const url = { type: ["string", "null"], format: "uri" };
const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
const data = { type: "array", items: object({ id: string, name: string }) };
const query = (parameters) => Object.entries({ ...parameters, limit: integer }).map(([name, schema]) => parameter("query", name, schema));
const list = (parameters, schema, { headers, example } = {}) => ({
  parameters: query(parameters),
  responses: { 200: { description: "", headers, content: { "application/json": { schema, example } } } },
});
const link = { Link: { schema: string } };

const ways = {
  link: list({ page: integer }, data, { headers: link }),
  linkByCursor: list({ after: string }, data, { headers: link }),
  url: list({ page: integer }, object({ count: integer, next: url, previous: url, results: data })),
  href: list({}, object({ data, _links: object({ next: object({ href: string }) }, []) })),
  relations: list({}, object({ data, links: { type: "array", items: object({ rel: { enum: ["self", "next"] }, href: string }) } })),
  cursor: list({ cursor: string }, object({ data, next_cursor: nullable })),
  cursorNeverNull: list({ cursor: string }, object({ data, meta: object({ next_cursor: string }) })),
  cursorUuid: list({ page_token: { ...string, format: "uuid" } }, object({ data, next_page_token: { ...string, format: "uuid" } }, ["data"])),
  cursorNested: list({ after: string }, object({ results: data, paging: object({ next: object({ after: string }) }, []) })),
  nextPage: list({ page: integer }, object({ data, next_page: { type: ["integer", "null"] } })),
  lastId: list({ after: string, before: string }, object({ data, first_id: string, last_id: string, has_more: boolean })),
  item: list({ starting_after: string, ending_before: string }, object({ data, has_more: boolean })),
  header: list({ page: integer }, data, { headers: { "X-Next-Page": { schema: integer } } }),
  headerCursor: list({ cursor: string }, data, { headers: { "X-Next-Cursor": { schema: string } } }),
  headerUrl: list({}, data, { headers: { "Next-Page": { schema: { ...string, format: "uri" } } } }),
  headerTotal: list({ page: integer }, data, { headers: { "X-Total-Count": { schema: integer }, "X-Next": { schema: url } } }),
  page: list({ page: integer }, data),
  pageFromZero: list({ page: { ...integer, default: 0 } }, object({ data, total_pages: integer })),
  pageEchoed: list({ page: integer }, object({ data, page: integer, total: integer })),
  offset: list({ offset: integer }, object({ data, total: integer })),
  offsetFromOne: list({ startIndex: { ...integer, default: 1 } }, object({ Resources: data, totalResults: integer })),
};
const inBody = (properties, reply) => ({ requestBody: jsonBody(object({ ...properties, limit: integer }, [])), reply });
const posted = {
  cursorInBody: inBody({ cursor: string }, object({ data, next_cursor: nullable })),
  offsetInBody: inBody({ offset: integer }, object({ data, total: integer })),
  urlAsFlag: inBody({ page: integer }, object({ data, next: url })),
  linkFromPost: { ...inBody({}, object({ data, next: url })), parameters: [parameter("query", "page", integer)] },
  keyInBody: inBody({ ExclusiveStartKey: { type: "object" } }, object({ Items: data, LastEvaluatedKey: { type: "object" } }, ["Items"])),
};
const given = [{ id: "b", name: "Bee" }, { id: "a", name: "Ant" }];
const withExamples = {
  example: list({ page: integer }, data, { headers: link, example: given }),
  exampleKeyed: list({ page: integer }, { type: "array", items: object({ key: { ...string, example: "mit" } }) }, { example: [{ key: "mit" }] }),
  exampleNoIds: list({ page: integer }, { type: "array", items: object({ name: string }) }, { example: [{ name: "v1" }, { name: "v2" }] }),
};
const operations = Object.entries({ ...ways, ...posted, ...withExamples }).map(([name, details]) => [
  `${name in posted ? "POST" : "GET"} /${name}/search`,
  { name: `lists.${name}`, ...details },
]);
const spec = document({ ...Object.fromEntries(operations), "GET /unknown": list({ max_id: string }, object({ data, has_more: boolean, meta: object({ next_id: nullable }) })) });
const mock = await startMock({ after }, spec);
const [{ createClient }, judge] = [await importSdk(await generate(spec, "--no-verify")), judgeOf(readJson(spec))];

/** Walks a list with the SDK, while Ajv judges each page. */
async function walk(name, args) {
  const pages = [];
  const judged = async (address, init) => {
    const reply = await fetch(address, init);
    const body = await reply.clone().json();
    assert(pages.push(body) < 20, "it never ends");
    assert.equal(judge({ method: init.method, path: `/${name}/search` }, reply.status, "application/json", body), undefined);
    return reply;
  };
  const items = await Array.fromAsync(createClient({ baseUrl: mock.url, fetch: judged, retries: 0 }).lists[name](args));
  return { pages, items, ids: items.map((item) => item.id) };
}

for (const name of Object.keys({ ...ways, ...posted })) {
  test(`${name} has several pages, and ends`, async () => {
    const [usual, small] = [await walk(name, {}), await walk(name, { limit: 2 })];
    assert.equal(new Set(usual.ids).size, 12);
    assert.deepEqual(small.items, usual.items);
    assert(usual.pages.length >= 3 && small.pages.length >= 6, `${usual.pages.length} and ${small.pages.length} pages`);
  });
}

test("a caller can start anywhere, and go backwards", async () => {
  const { ids } = await walk("item", {});
  assert.deepEqual((await walk("item", { starting_after: ids[6] })).ids, ids.slice(7));
  assert.deepEqual((await walk("item", { ending_before: ids[7] })).ids.toSorted(), ids.slice(0, 7));
  assert.deepEqual((await walk("lastId", { before: ids[7] })).ids.toSorted(), ids.slice(0, 7));
  assert.deepEqual((await walk("url", { page: 3 })).ids, ids.slice(10));
  assert.deepEqual((await walk("offset", { offset: 99 })).ids, []);
});

test("the fields beside a page describe it", async () => {
  const { count, next, previous } = (await walk("url", { limit: 4 })).pages[1];
  assert.deepEqual([count, next, previous], [12, `${mock.url}/url/search?limit=4&page=3`, `${mock.url}/url/search?limit=4&page=1`]);
  assert.deepEqual((await walk("pageEchoed", {})).pages.map(({ page, total }) => [page, total]), [[1, 12], [2, 12], [3, 12]]);
});

test("a declared total in a header is true, and a list whose paging is not known has one page", async () => {
  assert.equal((await fetch(`${mock.url}/headerTotal/search`)).headers.get("x-total-count"), "12");
  const { has_more, meta } = await (await fetch(`${mock.url}/unknown`)).json();
  assert.deepEqual([has_more, meta.next_id], [false, null]);
});

test("the document's example is the first page", async () => {
  const { pages, ids } = await walk("example", {});
  assert.deepEqual([pages[0], pages.length, new Set(ids).size], [given, 3, 6]);
  assert.deepEqual((await walk("exampleKeyed", {})).items.map((item) => item.key), ["mit", "mit-2", "mit-3"]);
  assert.equal(new Set((await walk("exampleNoIds", {})).items.map((item) => item.name)).size, 6);
});
