// What the real servers' starters share. Each starter takes a test, or `null` to run until exit, and gives a server:
//
//   spec      the URL of the document that the server itself publishes
//   baseUrl   where its API is
//   auth      credentials by scheme, as `createClient` takes them
//   headers   headers to add, where the document has no scheme for a credential
//   plain     requests by plain `fetch`, signed in, which seed the server and tell the truth about it
//   stop      ends the server
// @ts-nocheck: the benchmark imports this file, but tests have no types.
import assert from "node:assert/strict";
import path from "node:path";
import { cache } from "../support.mjs";

/** A program of the Python environment that `scripts/setup` installed under `name`. */
export const fromPypi = (name, program) => path.join(cache, "python", name, "bin", program);

/** Waits until `url` answers with a success. `program` is what `start` gave. */
export function answering(program, url, { headers, timeout } = {}) {
  const answers = () => fetch(url, { headers }).then(async (response) => (await response.bytes(), response.ok), () => false);
  return program.until(answers, { awaited: `${url} to answer`, timeout });
}

/** Requests to `baseUrl` that use none of the product. All but `fetch` send and give JSON, and fail on an error. */
export function plainClient(baseUrl, headers = {}) {
  const send = (route, init = {}) =>
    fetch(baseUrl + route, { signal: AbortSignal.timeout(60_000), ...init, headers: { ...headers, ...init.headers } });
  const withJson = (method) => async (route, json) => {
    const body = json === undefined ? {} : { headers: { "content-type": "application/json" }, body: JSON.stringify(json) };
    const response = await send(route, { method, ...body });
    const text = await response.text();
    assert(response.ok, `${method} ${route} gave ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  };
  return { fetch: send, get: withJson("GET"), post: withJson("POST"), put: withJson("PUT"), patch: withJson("PATCH") };
}

const shouty = (name) => name.replaceAll(/(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toUpperCase();

/** The flags and the environment with which a new user would serve a starter's server. */
export function serveSettings({ spec, baseUrl, auth = {}, headers = {} }) {
  const env = Object.fromEntries(Object.entries(auth).map(([scheme, secret]) => [`TWINSPEC_AUTH_${shouty(scheme)}`, secret]));
  const flags = ["--spec", spec, "--base-url", baseUrl];
  for (const [name, value] of Object.entries(headers)) {
    env[`HEADER_${shouty(name)}`] = value;
    flags.push("--header", `${name}=env:HEADER_${shouty(name)}`);
  }
  return { flags, env };
}

export const basic = (username, password) => `Basic ${btoa(`${username}:${password}`)}`;

/**
 * Calls `make(1)` to `make(count)`, one after another, and gives the results.
 * @type {<T>(count: number, make: (number: number) => Promise<T>) => Promise<T[]>}
 */
export async function times(count, make) {
  const made = [];
  for (let number = 1; number <= count; number++) made.push(await make(number));
  return made;
}
