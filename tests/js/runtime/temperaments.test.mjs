// Simulated servers that page in every odd way seen in the field. A walk gives exactly the whole list, or throws.
import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../../src/runtime/fetch/connect.js";
import { counts, envelopes, joinParts, lists } from "../../../src/runtime/parts.js";
import { seeded } from "../sandbox/values.mjs";

const parts = joinParts([lists, envelopes, counts]);
const RUNS = Number(process.env.RUNS ?? 2000);

const ITEMS = {
  ids: (at) => ({ id: at }),
  "ids, with a field that changes": (at, request) => ({ id: at, seen: request }),
  "no ids": (at) => ({ text: `item ${at}` }),
  numbers: (at) => at,
  "all alike": () => ({ kind: "tick" }),
  "alike in runs": (at) => ({ kind: Math.floor(at / 7) }),
};

function temperament(random) {
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const size = pick(2, 3, 5);
  return {
    by: pick("page", "page", "offset"),
    first: pick(0, 1),
    isDocumented: pick(true, false),
    length: Math.floor(random() * 24),
    size,
    limit: pick(undefined, undefined, 2, 4, 50),
    cap: pick(size, 6, Infinity),
    ignoresLimit: pick(false, false, true),
    unnumbered: pick("page one", "page one", "everything", "more", "fewer"),
    zero: pick("page one", "unnumbered"),
    pastEnd: pick("empty", "empty", "404", "last page", "first page"),
    total: pick("body", "header", "header", "range", "none", "none", "of the page"),
    links: pick(false, false, "Link", "Next-Page"),
    items: pick(...Object.keys(ITEMS)),
    fault: pick(...Array(12), "ignores the argument", "stops at 8"),
  };
}

function serve(server) {
  const { by, first, length } = server;
  let requests = 0;
  return async (address) => {
    assert(++requests < 100, "the walk never ends");
    const { searchParams: query } = new URL(address);
    const size = server.ignoresLimit ? server.size : Math.min(Number(query.get("limit") ?? server.size), server.cap);
    const asked = query.has("at") && server.fault !== "ignores the argument" ? Number(query.get("at")) : -1;
    const isUnnumbered = asked < 0 || (asked < first && server.zero === "unnumbered");
    const sizes = { "page one": size, everything: length, more: 2 * size + 1, fewer: Math.max(size - 1, 2) };
    const step = by === "page" ? size : 1;
    let from = Math.max(asked - first, 0) * step;
    if (from > 0 && from >= length) {
      if (server.pastEnd === "404") return Response.json({ detail: "Invalid page." }, { status: 404 });
      if (server.pastEnd === "first page") from = 0;
      if (server.pastEnd === "last page" && by === "page") from = Math.max(Math.ceil(length / size) - 1, 0) * size;
    }
    const end = Math.min(from + (isUnnumbered ? sizes[server.unnumbered] : size), server.fault === "stops at 8" ? 8 : length, length);
    const items = Array.from({ length: Math.max(end - from, 0) }, (_, at) => ITEMS[server.items](from + at, requests));

    const headers = {
      header: { "x-total-count": length },
      range: { "content-range": `${from}-${end - 1}/${length}` },
      "of the page": { "x-total-count": items.length },
    }[server.total] ?? {};
    // As Gitea does, this links to the second page even after an unnumbered request has had everything.
    const following = by === "page" ? from + size : end;
    if (server.links && following < length && items.length > 0) {
      query.set("at", first + following / step);
      headers[server.links] = server.links === "Link" ? `</things?${query}>; rel="next"` : `/things?${query}`;
    }
    return Response.json({ items, ...(server.total === "body" && { total: length }) }, { headers });
  };
}

const hasTotal = ({ total }) => ["body", "header", "range"].includes(total);

/** Whether its replies are exactly those of another server with another list, so that no client could tell. */
function isUnknowable(server) {
  const hasAlikeItems = server.items.includes("alike");
  if (hasTotal(server)) return false;
  if (server.fault === "stops at 8" || (server.unnumbered === "fewer" && server.by === "page")) return true;
  if (server.total === "of the page" && (server.fault || hasAlikeItems)) return true;
  // An offset that counts from 1 shows only in an item that comes twice, and items that are alike hide that.
  return server.by === "offset" && server.first === 1 && !server.isDocumented && hasAlikeItems;
}

/** Whether a walk must succeed. Elsewhere it may throw. */
function isFair(server) {
  if (server.fault || server.items.includes("alike")) return false;
  if (server.unnumbered === "fewer" && server.by === "page") return false;
  return hasTotal(server) || ["empty", "404"].includes(server.pastEnd);
}

function routeOf(server) {
  const way = { by: server.by, arg: ["at"], ...(server.isDocumented && { first: server.first }), ...(server.total === "body" && { total: ["total"] }) };
  const args = { at: { in: "query" }, limit: { in: "query" } };
  return { call: "things.list", method: "GET", path: "/things", read: true, args, items: ["items"], paging: [way], parts };
}

async function walk(server, fetch = serve(server), read = (call) => call.all()) {
  const items = await read(connect({ parts }, { baseUrl: "http://127.0.0.1", fetch })(routeOf(server), { limit: server.limit }));
  return items.map((item) => (item.seen ? { ...item, seen: 0 } : item));
}

const listOf = ({ length, items }) => Array.from({ length }, (_, at) => ITEMS[items](at, 0));
const throughPages = async (call) => (await Array.fromAsync(call.pages())).flatMap(({ items }) => items);

test("a walk gives the whole list in order, or throws", async () => {
  const random = seeded(1);
  for (let run = 0; run < RUNS; run++) {
    const server = temperament(random);
    if (isUnknowable(server)) continue;
    const outcome = await walk(server, serve(server), run % 4 ? undefined : throughPages).catch((error) => error);
    const about = `${JSON.stringify(server)} gave ${outcome.message ?? JSON.stringify(outcome)}`;
    if (outcome instanceof Error && !isFair(server)) assert.match(outcome.message, /cannot be read to its end|404/, about);
    else assert.deepEqual(outcome, listOf(server), about);
  }
});

const plain = { by: "page", first: 1, isDocumented: true, total: "body", items: "ids" };

/** Serves pages of 3 from the ids in `list`, which `change` alters after each request. */
function changing(list, change) {
  let requests = 0;
  return async (address) => {
    const from = 3 * ((new URL(address).searchParams.get("at") ?? 1) - 1);
    const reply = Response.json({ items: list.slice(from, from + 3).map((id) => ({ id })), total: list.length });
    change(list, ++requests);
    return reply;
  };
}

test("an item that is added at the top during a walk makes none come twice", async () => {
  for (const moment of [1, 2]) {
    const fetch = changing([0, 1, 2, 3, 4, 5, 6, 7], (list, requests) => requests === moment && list.unshift(99));
    assert.deepEqual(await walk(plain, fetch), listOf({ ...plain, length: 8 }));
  }
});

test("an item that is removed during a walk, so that another is skipped, is an error", async () => {
  const fetch = changing([0, 1, 2, 3, 4, 5, 6, 7], (list, requests) => requests === 1 && list.shift());
  await assert.rejects(walk(plain, fetch), /counted 8 items, but gave 7/);
});

test("a page that only checks a total shows none of its repeated items", async () => {
  const server = { ...plain, length: 7, size: 3, cap: 3, unnumbered: "everything", total: "header" };
  const route = routeOf(server);
  const call = connect({ parts }, { baseUrl: "http://127.0.0.1", fetch: serve(server) });
  const { page } = await call(route).turn();
  const last = await call(route, {}, { page }).turn();
  assert.deepEqual([last.data, last.page], [{ items: [] }, undefined]);
});

test("a linked page that overlaps the first reply gives no item twice, even if it is flagged as the last", async () => {
  const replies = { "": [[0, 1, 2], true], "?at=1": [[0, 1], true], "?at=2": [[2, 3], false] };
  const fetch = async (address) => {
    const [items, more] = replies[new URL(address).search];
    return Response.json({ items, more }, { headers: more ? { link: "<?at=2>; rel=next" } : {} });
  };
  const route = { ...routeOf(plain), paging: [{ by: "link", more: ["more"] }, { by: "page", arg: ["at"], first: 1, more: ["more"] }] };
  assert.deepEqual(await connect({ parts }, { baseUrl: "http://127.0.0.1", fetch })(route).all(), [0, 1, 2, 3]);
});

test("items that are all alike are counted by the total", async () => {
  const server = { ...plain, items: "all alike", length: 10, size: 3, cap: 3, unnumbered: "page one", total: "header" };
  assert.deepEqual(await walk(server), listOf(server));
});
