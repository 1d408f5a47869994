// Requests and errors, from the runtime's source.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../../../src/runtime/errors.js";
import { encodePage } from "../../../src/runtime/exchange/page.js";
import { connect as connectWith } from "../../../src/runtime/fetch/connect.js";
import { allParts } from "../../../src/runtime/parts.js";
import { mockApi } from "../support.mjs";

const connect = (api, options) => connectWith({ ...api, parts: allParts() }, options);
const route = { call: "a.b", method: "POST", path: "/", parts: allParts() };
const encode = (details, args) => encodePage({ baseUrl: () => "" }, { ...route, ...details }, { args }, { transport: { uuid: () => "edge" } });

test("an error's message names the fields that are wrong, however the framework lists them", () => {
  for (const [body, expected] of [
    [{ detail: [{ loc: ["body", "tags", 0], msg: "Field required" }] }, "body.tags.0: Field required"],
    [{ message: ["age must be an integer"], error: "Bad Request" }, "Bad Request: age must be an integer"],
    [{ message: "Validation Failed", errors: [{ field: "title", code: "missing" }] }, "Validation Failed: title: missing"],
    [{ title: "Invalid", errors: { Name: ["is blank", "is short"] } }, "Invalid: Name: is blank; Name: is short"],
    [{ name: ["This field is required."] }, "name: This field is required."],
    [{ errors: [{ detail: "is taken", source: { pointer: "/data/email" } }] }, "/data/email: is taken"],
    [{ error: { message: "Invalid", details: [{ field: "size", reason: "too large" }] } }, "Invalid: size: too large"],
    [{ exception_message: "Invalid", exception_detail: [{ loc: ["limit"], msg: "too large" }] }, "Invalid: limit: too large"],
    [{ message: "No", errors: [{ message: "No" }, null, 7] }, "No"],
    [" plain\n", "plain"],
  ]) {
    assert.equal(new ApiError("a.b", 422, new Headers(), body).message, `a.b failed with 422: ${expected}`);
  }
  for (const body of [undefined, null, 7, [], {}]) assert.equal(new ApiError("a.b", 422, new Headers(), body).message, "a.b failed with 422");
});

test("a Date loses its time only where a day is wanted, and an invalid one is refused", () => {
  const details = { args: { on: { in: "query" }, at: { in: "header" } }, days: ["on"] };
  const { url, headers } = encode(details, { on: [new Date(0), "2000-01-01"], at: new Date(0) });
  assert.deepEqual([url, headers.at], ["/?on=1970-01-01&on=2000-01-01", "1970-01-01T00:00:00.000Z"]);
  assert.throws(() => encode(details, { at: new Date(NaN) }), /no invalid date for at/);
});

test("only a read of a file's path may leave it empty", () => {
  const empty = (key, path, read) => encode({ path, read, args: { [key]: { in: "path" } } }, { [key]: "" }).url;
  assert.equal(empty("filepath", "/files/{filepath}", true), "/files/");
  assert.throws(() => empty("filepath", "/files/{filepath}", false), /needs a value for filepath/);
  assert.throws(() => empty("path", "/files/{path}/versions", true), /needs a value for path/);
  assert.throws(() => empty("id", "/files/{id}", true), /needs a value for id/);
});

test("a file goes as its own type only if the document allows that", () => {
  const body = { type: "application/octet-stream", as: "bytes", whole: true, fileTypes: ["image/*", "text/csv"] };
  const sent = (type) => encode({ body }, { body: new Blob(["x"], { type }) }).headers["content-type"];
  assert.deepEqual(["image/gif", "text/csv", "text/html", ""].map(sent), ["image/gif", "text/csv", body.type, body.type]);
});

test("a file's name and type cannot add to the head of its part", () => {
  const body = { type: "multipart/form-data", as: "multipart" };
  const file = (details) => ({ file: Object.assign(new Uint8Array(), details) });
  assert.match(encode({ body }, file({ name: 'a"\r\nb' })).body[0], /filename="a%22%0D%0Ab"/);
  assert.throws(() => encode({ body }, file({ type: "a/b\r\nX: y" })), /not a valid header value/);
});

test("an empty base URL is the page's own, and not the document's server", async () => {
  const urls = [];
  const fetch = async (url) => urls.push(url) && new Response(null, { status: 204 });
  await connect({ server: { url: "https://api.example.test" } }, { baseUrl: "", fetch })(route);
  assert.deepEqual(urls, ["/"]);
});

test("a relative token URL is at the API's server, even for an operation with a server of its own", async () => {
  const urls = [];
  const fetch = async (url) => urls.push(url) && Response.json({ access_token: "t" });
  const api = { server: { url: "https://api.example.test/v1" }, schemes: { oauth: { type: "oauth2", tokenUrl: "token" } } };
  const call = connect(api, { auth: { oauth: { clientId: "a", clientSecret: "b" } }, fetch });
  await call({ ...route, auth: [["oauth"]], server: { url: "https://files.example.test" } });
  assert.deepEqual(urls, ["https://api.example.test/v1/token", "https://files.example.test/"]);
});

test("a long timeout outlasts the one that Node has of its own", async (context) => {
  const { url, close } = await mockApi(() => sleep(2000, { json: 1 }));
  context.after(close);
  // Node sets its dispatcher up on first use. One that gives up at once stands in for five minutes of waiting.
  await fetch("data:,");
  const keys = [2, 1].map((version) => Symbol.for(`undici.globalDispatcher.${version}`));
  const key = keys.find((each) => globalThis[each]);
  const usual = globalThis[key];
  globalThis[key] = new usual.constructor({ headersTimeout: 1 });
  context.after(() => (globalThis[key] = usual));

  const call = (timeout) => connect({}, { baseUrl: url, timeout })(route);
  const [short, long] = await Promise.allSettled([call(60_000), call(600_000)]);
  assert.match(short.reason.message, /Headers Timeout/);
  assert.deepEqual(long, { status: "fulfilled", value: 1 });
});
