// query.js with TanStack Query itself. The example application's test runs it in React, in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { InfiniteQueryObserver, MutationObserver, QueryClient, dehydrate, hydrate } from "@tanstack/react-query";
import { example, mockApi, typeErrors } from "../support.mjs";
import { documentOf, json, library, project } from "./project.mjs";

const { load, write } = await project(example, "--with=query", "--no-verify");
const [{ ApiError, createClient }, { createQueries }] = await Promise.all([load("index.js"), load("query.js")]);
const newCache = () => new QueryClient({ defaultOptions: { queries: { gcTime: Infinity, retry: false }, mutations: { gcTime: Infinity } } });

test("queries and mutations, with keys that invalidate by group, by call and by argument", async (t) => {
  const [queries, cache] = [createQueries(createClient(await library(t))), newCache()];
  const all = [queries.books.get.query({ book_id: 1 }), queries.books.get.query({ book_id: 2n }), queries.books.list.query(), queries.loans.list.query()];
  assert.equal((await Promise.all(all.map((options) => cache.fetchQuery(options))))[1].title, "Leaves of Grass");
  await cache.fetchInfiniteQuery(queries.books.list.infinite());
  const matches = (queryKey) => cache.getQueryCache().findAll({ queryKey }).length;
  const { books, loans } = queries;
  assert.deepEqual([books.key(), books.get.key(), books.get.key({ book_id: 1 }), books.list.key(), loans.key()].map(matches), [4, 2, 1, 2, 1]);

  const lend = new MutationObserver(cache, loans.create.mutation());
  assert.equal((await lend.mutate({ book_id: 2, member_id: 1 })).status, "open");
  await assert.rejects(lend.mutate({ book_id: 2, member_id: 1 }), (error) => error instanceof ApiError && error.status === 409);
  assert.deepEqual([loans.create.query, books.get.infinite, queries.events.stream.query], [undefined, undefined, undefined]);
  assert.deepEqual(createQueries(createClient(), { key: ["north", 1] }).books.key(), ["north", 1, "books"]);
});

test("an infinite query follows a Link header, through refetching and through a cache sent as JSON", async (t) => {
  let rows = [1, 2, 3, 4, 5];
  const api = await mockApi(({ url }) => {
    const from = Number(new URL(url, "http://api").searchParams.get("from"));
    return { json: rows.slice(from, from + 2), headers: from + 2 < rows.length ? { link: `</things?from=${from + 2}>; rel="next"` } : {} };
  });
  t.after(api.close);
  const responses = { 200: json({ type: "array", items: { type: "integer" } }) };
  const paths = { "/things": { get: { "x-twinspec-name": "things.key", responses } } };
  const things = await project(documentOf({}, paths), "--with=query", "--no-verify");
  const queries = (await things.load("query.js")).createQueries((await things.load("index.js")).createClient({ baseUrl: api.url }));
  assert.deepEqual(queries.things.key(), ["things", "things"]);
  const options = queries.things.key.infinite();

  const [onServer, inBrowser] = [newCache(), newCache()];
  await onServer.prefetchInfiniteQuery({ ...options, pages: 2 });
  hydrate(inBrowser, JSON.parse(JSON.stringify(dehydrate(onServer))));
  const observer = new InfiniteQueryObserver(inBrowser, options);
  const state = ({ data, hasNextPage }) => [data.pages, hasNextPage];
  assert.deepEqual(state(observer.getCurrentResult()), [[[1, 2], [3, 4]], true]);
  assert.deepEqual(state(await observer.fetchNextPage()), [[[1, 2], [3, 4], [5]], false]);
  assert.deepEqual(state(await observer.refetch()), [[[1, 2], [3, 4], [5]], false]);
  rows = [9];
  assert.deepEqual(state(await observer.refetch()), [[[9]], false]);
});

test("the options have the types that the hooks need", async () => {
  const probe = `import { useInfiniteQuery, useMutation, useQuery, useQueryClient, useSuspenseQuery } from "@tanstack/react-query";
    import { type Book, type Loan, createClient } from "library";
    import { createQueries } from "library/query";
    const queries = createQueries(createClient());
    useQuery(queries.books.get.query({ book_id: 1 })).data satisfies Book | undefined;
    useSuspenseQuery({ ...queries.books.list.query(), select: (page) => page.data }).data satisfies Book[];
    useInfiniteQuery(queries.books.list.infinite({})).data?.pages[0]?.data satisfies Book[] | undefined;
    const lend = useMutation(queries.loans.create.mutation());
    (await lend.mutateAsync({ book_id: 1, member_id: 1 })) satisfies Loan;
    useQueryClient().invalidateQueries({ queryKey: queries.books.key() });
    // @ts-expect-error
    useQuery(queries.books.get.query({ book_id: 1 })).data satisfies Loan | undefined;
    // @ts-expect-error
    lend.mutate({ book_id: 1 });
    // @ts-expect-error
    queries.books.get.query();
    // @ts-expect-error
    queries.loans.create.query;
    // @ts-expect-error
    queries.books.get.infinite;`;
  assert.deepEqual(await typeErrors(write("probe.ts", probe), "--lib", "esnext,dom"), []);
});
