// The runtime's modules, from their source: exact encodings, and seeded properties.
import assert from "node:assert/strict";
import { test } from "node:test";
import { retryDelay } from "../../../src/runtime/exchange/retry.js";
import { parseJson, stringifyJson } from "../../../src/runtime/json.js";
import { allParts } from "../../../src/runtime/parts.js";
import { decodeBody } from "../../../src/runtime/reply/decode.js";
import { eventParser } from "../../../src/runtime/reply/events.js";
import { codecOf } from "../../../src/runtime/reply/texts.js";
import { basicHeader } from "../../../src/runtime/request/basic.js";
import { encodeRequest } from "../../../src/runtime/request/encode.js";
import { Secrets } from "../../../src/runtime/secrets/redact.js";

let seed = 1;
const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
const pick = (choices) => choices[below(choices.length)];
const some = (most, make) => Array.from({ length: below(most + 1) }, make);
const PIECES = ["a", " ", '"', "\\", "%", "%41", "&", "=", "+", "/", "?", "#", ":", ",", "\n", "\u00e9", "\u{1f40b}", "9007199254740993"];
const text = () => some(6, () => pick(PIECES)).join("");
const property = (name, check) => test(name, () => Array.from({ length: 300 }, check));

const encode = (route, args) => encodeRequest({ ...route, parts: allParts() }, "", args, () => "");
const request = (path, placement, value) => encode({ call: "a.b", method: "GET", path, args: { c: placement } }, { c: value });

test("each style writes a string, an array and an object as OpenAPI says", () => {
  for (const [location, style, explode, ...expected] of [
    ["path", "simple", false, "/a", "/a,b", "/x,1,y,2"],
    ["path", "simple", true, "/a", "/a,b", "/x=1,y=2"],
    ["path", "label", false, "/.a", "/.a,b", "/.x,1,y,2"],
    ["path", "label", true, "/.a", "/.a.b", "/.x=1.y=2"],
    ["path", "matrix", false, "/;c=a", "/;c=a,b", "/;c=x,1,y,2"],
    ["path", "matrix", true, "/;c=a", "/;c=a;c=b", "/;x=1;y=2"],
    ["query", "form", false, "/?c=a", "/?c=a,b", "/?c=x,1,y,2"],
    ["query", "form", true, "/?c=a", "/?c=a&c=b", "/?x=1&y=2"],
    ["query", "spaceDelimited", false, "/?c=a", "/?c=a%20b", "/?c=x%201%20y%202"],
    ["query", "pipeDelimited", false, "/?c=a", "/?c=a%7Cb", "/?c=x%7C1%7Cy%7C2"],
    ["query", "deepObject", true, "/?c=a", "/?c%5B0%5D=a&c%5B1%5D=b", "/?c%5Bx%5D=1&c%5By%5D=2"],
    ["header", "simple", false, "a", "a,b", "x,1,y,2"],
    ["header", "simple", true, "a", "a,b", "x=1,y=2"],
    ["cookie", "cookie", true, "c=a", "c=a; c=b", "x=1; y=2"],
  ]) {
    const written = ["a", ["a", "b"], { x: 1, y: 2 }].map((value) => {
      const { url, headers } = request(location === "path" ? "/{c}" : "/", { in: location, style, explode }, value);
      return headers.c ?? headers.cookie ?? url;
    });
    assert.deepEqual(written, expected, `${style} ${explode}`);
  }
});

test("odd values and paths are written as their callers mean them", () => {
  for (const [path, placement, value, expected] of [
    ["/?fixed=1", { in: "query" }, new Date(0), "/?fixed=1&c=1970-01-01T00%3A00%3A00.000Z"],
    ["/", { in: "query", type: "application/json" }, { a: 2n ** 64n }, "/?c=%7B%22a%22%3A18446744073709551616%7D"],
    ["/", { in: "query", allowReserved: true }, "a/b?%41% &#", "/?c=a/b?%41%25%20%26%23"],
    ["/{c}", { in: "path", allowReserved: true }, "a/b?#", "/a/b%3F%23"],
    ["/", { in: "querystring", type: "application/x-www-form-urlencoded" }, { a: [1, 2] }, "/?a=1&a=2"],
    ["/", { in: "query", explode: false }, [], "/"],
    ["/", { in: "query" }, null, "/"],
    ["/", { in: "query" }, "", "/?c="],
    ["/{c}", { in: "path" }, 0, "/0"],
    ["/./{c}", { in: "path" }, "..a", "/./..a"],
  ]) {
    assert.equal(request(path, placement, value).url, expected);
  }
  for (const value of ["a/../b", "%2E%2e", "a/."]) {
    assert.throws(() => request("/{c}", { in: "path", allowReserved: true }, value), /takes no \. or \.\./);
  }
  for (const path of ["/./{c}", "/{c}?fixed=1"]) assert.throws(() => request(path, { in: "path" }, ".."), /takes no \. or \.\./);
  assert.throws(() => encode({ call: "a.b", method: "GET", path: "/" }, { constructor: 1 }), /no argument constructor/);
});

test("__proto__ is a key like any other", () => {
  const route = { method: "POST", path: "/", body: { type: "application/json", as: "json" } };
  assert.equal(encode(route, JSON.parse('{"__proto__":{"a":1}}')).body, '{"__proto__":{"a":1}}');
  assert.deepEqual(Object.keys(parseJson('{"__proto__":9007199254740993}')), ["__proto__"]);
});

property("any text comes back out of a path and a query", () => {
  const value = `x${text()}`;
  assert.equal(decodeURIComponent(new URL(request("/{c}", { in: "path" }, value).url, "http://h").pathname), `/${value}`);
  assert.deepEqual([...new URL(request("/", { in: "query" }, value).url, "http://h").searchParams], [["c", value]]);
});

property("JSON keeps every digit, and leaves strings and fractions alone", () => {
  const leaves = [text, () => 2n ** 53n + BigInt(below(9)), () => -(10n ** 30n), () => 2 ** 53 - 1, () => 0.1 + 0.2, () => 1e30];
  const value = (depth) =>
    pick(depth > 0 ? [() => some(3, () => value(depth - 1)), () => ({ [text()]: value(depth - 1) }), ...leaves] : leaves)();
  const original = value(3);
  assert.deepEqual(parseJson(stringifyJson(original)), original);
});

property("a long integer is found wherever it stands among other digits", () => {
  const digits = () => "1".repeat(below(40));
  const original = [...some(3, () => pick([digits(), ` ${digits()}`, 0.1 + 0.2, 123_456_789_012_345])), 2n ** 53n + 1n, digits()];
  assert.deepEqual(parseJson(" ".repeat(below(17)) + stringifyJson(original)), original);
  assert.equal(parseJson(`${" ".repeat(below(17))}9007199254740993`), 9007199254740993n);
});

property("basic credentials are the base64 of their UTF-8", () => {
  const secret = text();
  assert.equal(basicHeader(secret), `Basic ${Buffer.from(secret).toString("base64")}`);
});

const ESCAPES = [
  (character) => character,
  (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  (character) => `%${character.charCodeAt(0).toString(16)}`,
  (character) => `%25${character.charCodeAt(0).toString(16).toUpperCase()}`,
  (character) => `&#${character.charCodeAt(0)};`,
  (character) => `&#x${character.charCodeAt(0).toString(16)};`,
];
const randomToken = () => `Z7k${Array.from({ length: 9 + below(20) }, () => pick([..."abXY09/+=_-"])).join("")}`;

property("a token is masked however each of its characters is escaped, and the text around it stays", () => {
  const [value, before, after] = [randomToken(), `${text()} `, ` ${text()}`];
  const echo = [...value].map((character) => pick(ESCAPES)(character)).join("");
  assert.equal(new Secrets([{ value }]).maskText(before + echo + after, "success"), `${before}[redacted]${after}`);
});

property("a token cannot be read back out of the base64 of a text that holds it", () => {
  const value = randomToken();
  const echo = Buffer.from(text() + value + text()).toString(pick(["base64", "base64url"]));
  assert.match(new Secrets([{ value }]).maskText(echo, "success"), /^[\w+/=-]*\[redacted\][\w+/=-]*$/);
});

property("a token is masked without its padding too", () => {
  const bare = `${randomToken()}Q`;
  assert.equal(new Secrets([{ value: `${bare}==` }]).maskText(`bad ${bare}.`, "error"), "bad [redacted].");
});

property("masked JSON is still JSON, with only the token changed", () => {
  const [value, other] = [randomToken(), text()];
  const json = JSON.stringify({ other, said: `${other} ${value}`, count: 1234 }).replaceAll("/", "\\/");
  const masked = new Secrets([{ value }, { value: "1234" }, { value: "other" }]).maskJson(json, "success");
  assert.deepEqual(JSON.parse(masked), { other, said: `${other} [redacted]`, count: 1234 });
});

property("events are the same wherever their text is cut", () => {
  const events = some(4, () => ({ text: text() }));
  const end = pick(["\n", "\r\n", "\r"]);
  const [stream, frame] = pick([
    ["text/event-stream", (event) => `: note${end}${JSON.stringify(event, null, 1).replace(/^/gm, "data: ").replaceAll("\n", end)}${end}${end}`],
    ["application/jsonl", (event) => JSON.stringify(event) + end],
    ["application/json-seq", (event) => `\x1e${JSON.stringify(event, null, 1)}\n`],
  ]);
  const parse = eventParser({ stream }, stream);
  const parsed = [];
  for (let rest = events.map(frame).join(""), size; rest; rest = rest.slice(size)) parsed.push(...parse(rest.slice(0, (size = below(5)))));
  assert.deepEqual([...parsed, ...parse("", true)], events);
});

test("the lines of a record do not run together", () => {
  const stream = "application/json-seq";
  assert.throws(() => [...eventParser({ stream }, stream)("\x1e[1\n2]\n", true)], /inside an event/);
});

test("a reply is read as the document says, and else as it says itself", () => {
  for (const [route, type, expected] of [
    [{ accept: "application/json" }, "text/plain", "json"],
    [{ accept: "application/json" }, "application/octet-stream", "json"],
    [{ items: [] }, "*", "json"],
    [{ accept: "application/json" }, "application/x-ndjson", "text"],
    [{ accept: "application/json, text/plain" }, "text/plain", "text"],
    [{ reply: "text" }, "application/json", "text"],
    [{ reply: "bytes" }, "application/json", "bytes"],
    [{}, "application/x-amz-json-1.1", "json"],
    [{}, "application/octet-stream", "bytes"],
  ]) {
    assert.equal(codecOf(route, type), expected, type);
  }
});

test("a reply that is not the promised JSON is read by its label", () => {
  const body = { json: () => parseJson("PK"), text: () => "PK", bytes: () => Uint8Array.of(80, 75) };
  const read = (type) => decodeBody({ accept: "application/json", parts: {} }, { status: 200, headers: new Headers({ "content-type": type }) }, body);
  assert.deepEqual(read("application/zip"), Uint8Array.of(80, 75));
});

test("waits grow with jitter up to a cap, and Retry-After may be a date", () => {
  const route = { read: true };
  for (const [attempt, most] of [[0, 500], [1, 1000], [9, 8000]]) {
    const waits = Array.from({ length: 20 }, () => retryDelay(route, attempt, 503, "soon"));
    assert(waits.every((wait) => wait >= most / 2 && wait <= most) && new Set(waits).size > 1, String(waits));
  }
  assert(retryDelay(route, 0, 429, new Date(Date.now() + 50_000).toUTCString()) > 8000);
});
