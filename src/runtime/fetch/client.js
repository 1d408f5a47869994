// From the table of stubs to a client's groups and methods.
/** @import { Api, Args, Placement, RequestOptions, Route, Stub } from "../model.js" */
/** @import { Endpoint, Transport } from "./transport.js" */
import { Call } from "../calls/call.js";

/**
 * The whole route that a stub abbreviates.
 * @param {Api} api
 * @param {string} call
 * @param {Stub} stub
 * @returns {Route}
 */
export function expandStub({ defaults }, call, [line, { query = [], header = [], args, body, ...rest } = {}]) {
  const [method, path] = line.split(/ (.*)/s);
  const inPath = Array.from(path.matchAll(/\{([^{}]+)\}/g), ([, name]) => name);
  const renamed = Object.values(args ?? {}).flatMap((each) => (each.in === "path" ? [each.name] : []));
  /** @type {(keys: string[], location: Placement["in"]) => Record<string, Placement>} */
  const placed = (keys, location) => Object.fromEntries(keys.map((key) => [key, { in: location }]));
  const pathKeys = inPath.filter((name) => !renamed.includes(name));
  return {
    call,
    method,
    path,
    read: method === "GET",
    ...defaults,
    ...rest,
    args: { ...placed(pathKeys, "path"), ...placed(query, "query"), ...placed(header, "header"), ...args },
    body: body && { type: "application/json", as: "json", ...body },
  };
}

/**
 * Nothing is built for a group until it is used, nor for a method until it is called.
 * @param {Api} api
 * @param {() => Transport} transport
 */
export function buildClient(api, transport) {
  /** @type {(call: string, stub: Stub) => (args?: Args, options?: RequestOptions) => Call} */
  const buildMethod = (call, stub) => {
    /** @type {Route} */
    let route;
    /** @type {Transport} */
    let connected;
    /** @type {Endpoint} */
    let endpoint;
    return (args, options) => {
      route ??= expandStub(api, call, stub);
      // The ready client's transport changes with `configure`.
      if (connected !== transport()) endpoint = (connected = transport())(route);
      return new Call(route, (wanted) => endpoint(args ?? {}, options ?? {}, wanted));
    };
  };
  const client = {};
  for (const [group, stubs] of Object.entries(api.groups)) {
    /** @type {object} */
    let methods;
    const build = () => Object.entries(stubs()).map(([name, stub]) => [name, buildMethod(`${group}.${name}`, stub)]);
    Object.defineProperty(client, group, {
      get: () => (methods ??= Object.fromEntries(build())),
      set(replacement) {
        methods = replacement;
      },
      enumerable: true,
      configurable: true,
    });
  }
  return client;
}
