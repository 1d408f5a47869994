// From the table of stubs in index.js to a client's groups and methods, and from a stub in calls.js to a function.
/** @import { Api, Args, Parts, RequestOptions, Route, Stub } from "../model.js" */
/** @import { Connection } from "./connect.js" */
import { joinParts } from "../parts.js";
import { PLACEHOLDER } from "../request/encode.js";

/**
 * A group is built when it is first used, so that a large API costs little to import.
 * @param {Api} api
 * @param {Connection} connection
 */
export function buildClient(api, connection) {
  const client = {};
  for (const [group, stubs] of Object.entries(api.groups)) {
    /** @type {object | undefined} */
    let methods;
    const build = () => Object.entries(stubs()).map(([name, stub]) => [name, buildMethod(api, `${group}.${name}`, stub, connection)]);
    Object.defineProperty(client, group, {
      enumerable: true,
      configurable: true,
      get: () => (methods ??= Object.fromEntries(build())),
      // Tests replace a group with a mock.
      set(replacement) {
        methods = replacement;
      },
    });
  }
  return client;
}

/**
 * @param {Api} api
 * @param {string} call
 * @param {Stub} stub
 * @param {Connection} connection
 * @returns {(args?: Args, options?: RequestOptions) => Promise<unknown>}
 */
function buildMethod(api, call, stub, connection) {
  /** @type {Route | undefined} */
  let route;
  return (args, options) => connection((route ??= expandStub(api, call, stub)), args, options);
}

/**
 * A function of calls.js, which takes its connection first.
 * @param {Api["defaults"]} defaults
 * @param {string} call
 * @param {Stub} stub
 * @param {(() => Parts)[]} parts
 * @returns {(connection: Connection, args?: Args, options?: RequestOptions) => Promise<unknown>}
 */
export function buildCall(defaults, call, stub, ...parts) {
  /** @type {Route | undefined} */
  let route;
  return (connection, args, options) =>
    connection((route ??= expandStub({ defaults, parts: joinParts(parts) }, call, stub)), args, options);
}

/**
 * The whole route that a stub abbreviates.
 * @param {Pick<Api, "defaults" | "parts">} api
 * @param {string} call
 * @param {Stub} stub
 * @returns {Route}
 */
function expandStub(api, call, [line, { query = [], header = [], args, body, ...rest } = {}]) {
  const [method, path] = line.split(/ (.*)/s);
  const inPath = Array.from(path.matchAll(PLACEHOLDER), ([, key]) => key);
  const listed = Object.entries({ path: inPath, query, header });
  const placed = listed.flatMap(([location, keys]) => keys.map((key) => [key, { in: location }]));
  return {
    call,
    method,
    path,
    read: method === "GET",
    parts: api.parts,
    ...api.defaults,
    ...rest,
    args: { ...Object.fromEntries(placed), ...args },
    body: body && { type: "application/json", as: "json", ...body },
  };
}
