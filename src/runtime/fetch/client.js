// From the table of stubs to a client's groups and methods.
/** @import { Api, Args, RequestOptions, Route, Stub } from "../model.js" */
/** @import { Endpoint, Transport } from "./transport.js" */
import { Call } from "../calls/call.js";

/**
 * The whole route that a stub abbreviates.
 * @type {(api: Api, call: string, stub: Stub) => Route}
 */
const expandStub = (api, call, [line, { query = [], header = [], args, body, ...rest } = {}]) => {
  const [method, path] = line.split(/ (.*)/s);
  const inPath = path.split(/\{([^{}]+)\}/).filter((_, at) => at % 2);
  const listed = Object.entries({ path: inPath, query, header });
  const placed = listed.flatMap(([location, keys]) => keys.map((key) => [key, { in: location }]));
  return {
    call,
    method,
    path,
    read: method === "GET",
    ...api.defaults,
    ...rest,
    args: { ...Object.fromEntries(placed), ...args },
    body: body && { type: "application/json", as: "json", ...body },
  };
};

/**
 * Nothing is built for a group until it is used, nor for a method until it is called.
 * @param {Api} api
 * @param {() => Transport} transport
 */
export const buildClient = (api, transport) => {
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
  // The getters take the place of these properties, and are listed and replaced as they would be.
  const client = { ...api.groups };
  for (const [group, stubs] of Object.entries(api.groups)) {
    /** @type {object} */
    let methods;
    const build = () => Object.entries(stubs()).map(([name, stub]) => [name, buildMethod(`${group}.${name}`, stub)]);
    Object.defineProperty(client, group, {
      get: () => (methods ??= Object.fromEntries(build())),
      set(replacement) {
        methods = replacement;
      },
    });
  }
  return client;
};
