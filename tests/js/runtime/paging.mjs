import { collect, fails, same } from "./expect.mjs";

const things = (ids) => Array.from(ids, (id) => ({ id }));
const bare = (ids, headers) => ({ json: things(ids), headers });
const page = (ids, more, key = "data") => ({ json: { [key]: things(ids), ...more } });
const cursor = (ids, next_cursor) => page(ids, { meta: { next_cursor } });
const ids = (items) => items.map(({ id }) => id).join("");

/** A scenario in which `lists[method](args)` yields `expected` by asking for these queries. */
const walk =
  (method, args, replies, queries, expected = "abc") =>
  async ({ serve }) => {
    const { api, urls } = await serve(replies);
    same(ids(await collect(api.lists[method](args))), expected);
    same((await urls()).map((url) => url.split("?")[1] ?? ""), queries);
  };

/** A scenario in which the walk yields `expected` and then fails. */
const halt =
  (method, replies, expected, pattern) =>
  async ({ serve }) => {
    const seen = [];
    await fails(collect((await serve(replies)).api.lists[method](), seen), pattern);
    same(ids(seen), expected);
  };

const red = { color: "red" };

export const paging = {
  "a plain array iterates as it is": walk("plain", {}, [bare("abc")], [""]),
  "a Link header is followed": walk(
    "link",
    red,
    (url) => [bare("ab", { link: `<${url}/z?a=1,2>; rel="last", <${url}/link?at=2>; title="<x>"; rel="next"` }), bare("c")],
    ["color=red", "at=2"],
  ),
  "a link that is said to have no results is not followed": walk(
    "link",
    {},
    [bare("abc", { link: '<?at=3>; rel="next"; results="false"' })],
    [""],
  ),
  "a single page needs no Link header": walk("link", {}, [bare("abc")], [""]),
  "a next URL is followed, relative or not": walk(
    "url",
    {},
    (url) => [page("a", { next: `${url}/url?p=2` }, "results"), page("b", { next: "?p=3" }, "results"), page("c", { next: null }, "results")],
    ["", "p=2", "p=3"],
  ),
  "a nested cursor is sent back with the filters, past an empty page": walk(
    "cursor",
    red,
    [cursor("ab", "x="), cursor("", "y"), cursor("c", "")],
    ["color=red", "color=red&cursor=x%3D", "color=red&cursor=y"],
  ),
  "a cursor that looks like a URL is still a cursor": walk(
    "cursor",
    {},
    [cursor("a", "x?y=z"), cursor("b", "https://x"), cursor("c")],
    ["", "cursor=x%3Fy%3Dz", "cursor=https%3A%2F%2Fx"],
  ),
  "a cursor may come in a header": walk("header", {}, [bare("ab", { "x-next-cursor": "x" }), bare("c")], ["", "cursor=x"]),
  "starting_after takes the last item's id": walk(
    "item",
    {},
    [page("ab", { has_more: true }), page("c", { has_more: false })],
    ["", "starting_after=b"],
  ),
  "ending_before keeps going back": walk(
    "item",
    { ending_before: "z" },
    [page("bc", { has_more: true }), page("a", { has_more: false })],
    ["ending_before=z", "ending_before=b"],
    "bca",
  ),
  "page numbers stop at the count of pages, past an empty one": walk(
    "page",
    {},
    ["ab", "", "c"].map((each) => page(each, { total_pages: 3 })),
    ["", "page=2", "page=3"],
  ),
  "page numbers go on from the caller's": walk(
    "page",
    { page: 2 },
    ["ab", "c"].map((each) => page(each, { total_pages: 3 })),
    ["page=2", "page=3"],
  ),
  "pages may count from 0, and with no total end at an empty one": walk(
    "fromZero",
    {},
    [bare("ab"), bare("c"), bare("")],
    ["", "page=1", "page=2"],
  ),
  "an unstated first page turns out to be 0": walk("unsaid", {}, [bare("ab"), bare("c"), bare("")], ["", "page=1", "page=2"]),
  "an unstated first page turns out to be 1": walk(
    "unsaid",
    {},
    [bare("ab"), bare("ab"), bare("c"), bare("")],
    ["", "page=1", "page=2", "page=3"],
  ),
  "items that share an id do not make a page a repeat": walk(
    "fromZero",
    {},
    [...[[1, 2], [3, 4]].map((sizes) => ({ json: sizes.map((size) => ({ id: "a", size })) })), bare("")],
    ["", "page=1", "page=2"],
    "aaaa",
  ),
  "offsets stop at the total": walk(
    "offset",
    { offset: 5 },
    [page("ab", { total: 8 }), page("c", { total: 8 })],
    ["offset=5", "offset=7"],
  ),
  "of two styles, offsets are followed where no marker comes": walk(
    "either",
    {},
    [page("ab", { total_count: 3, next_marker: null }, "entries"), page("c", { total_count: 3 }, "entries")],
    ["", "offset=2"],
  ),
  "of two styles, a null marker that was not asked for ends nothing": walk(
    "either",
    {},
    ["ab", "c", ""].map((each) => page(each, { next_marker: null }, "entries")),
    ["", "offset=2", "offset=3"],
  ),
  "of two styles, markers are followed when asked for": walk(
    "either",
    { usemarker: true },
    [page("ab", { next_marker: "m" }, "entries"), page("c", {}, "entries")],
    ["usemarker=true", "usemarker=true&marker=m"],
  ),

  "a cursor that repeats is an error": halt("cursor", [cursor("a", "x"), cursor("b", "y"), cursor("c", "x")], "abc", /same cursor/),
  "a page that repeats is an error": halt("page", [page("ab"), page("ab")], "ab", /same items/),
  "more with no way to it is an error": halt("item", [page("", { has_more: true })], "", /no cursor/),
  "a failure on a later page is thrown": halt("cursor", [cursor("a", "x"), { status: 403, json: {} }], "a", /403/),
  "a failure sent as a success is not an empty list": halt("cursor", [{ json: { ok: false, error: "no" } }], "", /not a list/),
  "nor is a bare refusal": halt("cursor", [{ json: { success: false, message: "no" } }], "", /not a list/),
  "a cursor that is not where the document says is an error": halt("cursor", [page("a", { paging: { next_cursor: "x" } })], "a", /no cursor/),
  "cursors that end before the total are an error": halt(
    "cursor",
    [cursor("a", "x"), cursor("b", null)].map((reply) => ({ ...reply, headers: { "x-total-count": "5" } })),
    "ab",
    /5/,
  ),
  "nor is a list of errors": halt("cursor", [cursor("a", "x"), { json: { data: null, errors: ["no"] } }], "a", /not a list/),
  "paging that cannot be read is not iterable": halt("unreadable", [bare("ab")], "", /^TypeError.*itera/),

  async "a token in a POST's body is sent back"({ serve }) {
    const { api, requests } = await serve([page("ab", { NextToken: "t" }, "Things"), { json: {} }]);
    same(ids(await api.lists.search(red).all()), "ab");
    same((await requests())[1].body, '{"color":"red","NextToken":"t"}');
  },

  async "await gives one page, and all() fetches only what its limit needs"({ serve }) {
    const { api, urls } = await serve([cursor("ab", "x"), cursor("ab", "x"), cursor("cd", "y")]);
    same(await api.lists.cursor(), cursor("ab", "x").json);
    same(ids(await api.lists.cursor().all({ limit: 4 })), "abcd");
    same((await urls()).length, 3);
  },

  async "pages() yields whole pages"({ serve }) {
    const replies = [cursor("ab", "x"), cursor("c")];
    same(await collect((await serve(replies)).api.lists.cursor().pages()), replies.map(({ json }) => json));
  },
};
