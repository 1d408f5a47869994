import { chunked, fails, matches, same } from "./expect.mjs";

const thing = { json: { id: "a" } };
const json = { "content-type": "application/json" };
const busy = (status, wait = "0") => ({ status, headers: { "retry-after": wait }, json: { message: "busy" } });

export const calls = {
  async "a call gives the payload, and the reply on request"({ serve }) {
    const { api, requests } = await serve([{ ...thing, status: 201, headers: { "x-left": "7" } }]);
    const { data, status, headers } = await api.things.create({ name: "caf\u00e9" }).withResponse();
    same([data, status, headers.get("x-left")], [{ id: "a" }, 201, "7"]);
    const [sent] = await requests();
    same([sent.method, sent.headers["content-type"], sent.body], ["POST", "application/json", '{"name":"caf\xc3\xa9"}']);
  },

  async "a call does all that a promise does"({ serve }) {
    const { api } = await serve([thing, busy(400), thing]);
    let ended = false;
    const call = api.things.get();
    same([call instanceof Promise, await call.finally(() => (ended = true)), ended], [true, { id: "a" }, true]);
    same(await api.things.get().catch((error) => error.status), 400);
    same(await Promise.all([call, api.things.get()]), [{ id: "a" }, { id: "a" }]);
  },

  async "a reply that comes in pieces is read whole"({ serve }) {
    const id = "\u{1f40b}".repeat(9);
    same(await (await serve([{ headers: json, hex: chunked(JSON.stringify({ id }), 7) }])).api.things.get(), { id });
  },

  async "no digit is lost either way"({ serve }) {
    const { api, requests } = await serve([{ headers: json, text: '{"id":"9007199254740993","size":9007199254740993}' }]);
    same(await api.things.create({ size: 2n ** 64n }), { id: "9007199254740993", size: 9007199254740993n });
    same((await requests())[0].body, '{"size":18446744073709551616}');
  },

  async "the ready client follows configure"({ serve, sdk }) {
    const { baseUrl } = await serve([thing]);
    const { get } = sdk.depot.things;
    sdk.configure({ baseUrl });
    same(await get(), { id: "a" });
  },

  async "a failure is an ApiError"({ serve, sdk }) {
    const { api } = await serve([{ status: 404, headers: { "x-trace": "t" }, json: { error: { message: "gone" } } }]);
    const error = await fails(api.things.get(), /^ApiError: things.get failed with 404: gone$/);
    same([error instanceof sdk.ApiError, error.status, error.operation], [true, 404, "things.get"]);
    same([error.headers.get("x-trace"), error.body], ["t", { error: { message: "gone" } }]);
    same([error.is("things.get", 404), error.is("things.get", 400), error.is("things.pay", 404)], [true, false, false]);
  },

  async "a success that is not the JSON it claims fails"({ serve }) {
    const { api } = await serve([{ headers: json, text: '{"id":' }]);
    await fails(api.things.get(), /things.get answered 200 with a reply that is not valid JSON/);
  },

  async "a call's headers win over the client's"({ serve }) {
    const { api, requests } = await serve([thing], { headers: { "X-A": "client", "X-B": "client", "X-C": "client" } });
    await api.things.get({}, { headers: { "x-b": "call", "x-c": null } });
    const [{ headers }] = await requests();
    same([headers["x-a"], headers["x-b"], headers["x-c"]], ["client", "call", undefined]);
  },

  async "a hook may give any body that can be read whole, but not one that it has read"({ serve }) {
    const text = new TextEncoder().encode('{"id":"a"}');
    const foreign = async () => ({ status: 200, headers: new Headers(json), body: {}, arrayBuffer: async () => text.buffer });
    same(await (await serve([], { fetch: foreign })).api.things.get(), { id: "a" });
    const spending = async (url, init) => {
      const response = await fetch(url, init);
      await response.text();
      return response;
    };
    await fails((await serve([thing], { fetch: spending, retries: 0 })).api.things.get(), /things.get failed/);
  },

  async "what a hook does to the headers is not carried into a retry"({ serve }) {
    const marking = (url, init) => {
      init.headers.accept += "+";
      return fetch(url, init);
    };
    const { api, requests } = await serve([busy(503), thing], { fetch: marking });
    await api.things.get();
    same((await requests()).map(({ headers }) => headers.accept), ["application/json+", "application/json+"]);
  },

  async "an error in the hook itself is thrown as it is, and not retried"({ serve }) {
    for (const thrown of [new Error("no session"), new TypeError("undefined is not a function")]) {
      let count = 0;
      const { api } = await serve([], { fetch: async () => (count++, Promise.reject(thrown)) });
      same([(await fails(api.things.get(), /./)) === thrown, count], [true, 1]);
    }
  },

  async "only a list or a stream can be iterated"({ serve }) {
    const { api } = await serve([thing]);
    const call = api.things.get();
    same([Symbol.asyncIterator in call, await call], [false, { id: "a" }]);
  },

  async "a charset that nobody knows is read as UTF-8"({ serve }) {
    const { api } = await serve([{ headers: { "content-type": "text/plain; charset=unheard_of" }, text: '"\u00e9"' }]);
    same(await api.things.get(), "\u00e9");
  },

  async "the fetch hook sees every attempt"({ serve }) {
    const seen = [];
    const hook = async (url, init) => {
      const response = await fetch(url, init);
      seen.push(response.status);
      return response;
    };
    await (await serve([busy(503), thing], { fetch: hook })).api.things.get();
    same(seen, [503, 200]);
  },

  async "a read is retried after 408, 429 and 5xx, as often as asked"({ serve }) {
    same(await (await serve([busy(408), busy(429), busy(500), thing], { retries: 3 })).api.things.get(), { id: "a" });
    const { api, urls } = await serve([busy(503), busy(503), busy(502), thing]);
    await fails(api.things.get(), /failed with 502/);
    same((await urls()).length, 3);
    await fails((await serve([busy(400), thing])).api.things.get(), /failed with 400/);
  },

  async "a read is retried when the connection drops, before the reply or inside it"({ serve }) {
    const { api } = await serve([{ end: "drop" }, { headers: json, hex: chunked('{"id"'), end: "drop" }, thing]);
    same(await api.things.get(), { id: "a" });
  },

  async "Retry-After is honoured, up to a cap"({ serve }) {
    const { api, requests } = await serve([busy(429, "1"), thing, busy(429, "3600")]);
    await api.things.get();
    await fails(api.things.get(), /failed with 429/);
    const [first, second, ...rest] = await requests();
    same([second.at - first.at >= 990, rest.length], [true, 1]);
  },

  async "a write is never repeated"({ serve }) {
    const { api, urls } = await serve([busy(503), { end: "drop" }]);
    await fails(api.things.create(), /failed with 503/);
    await fails(api.things.create(), /^ConnectionError: things.create: the connection failed/);
    same((await urls()).length, 2);
  },

  async "a write is repeated under one idempotency key"({ serve }) {
    const { api, requests } = await serve([busy(503), thing, thing, thing]);
    await api.things.pay();
    await api.things.pay();
    await api.things.pay({ "Idempotency-Key": "mine" });
    const [first, again, second, given] = (await requests()).map(({ headers }) => headers["idempotency-key"]);
    matches(first, /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
    same([again, second === first, given], [first, false, "mine"]);
  },

  async "a timeout covers the headers and the body, and hangs up"({ serve }) {
    for (const reply of [{ end: "stall" }, { headers: json, hex: chunked('{"id"'), end: "stall" }]) {
      const { api, requests } = await serve([reply], { timeout: 150 });
      await fails(api.things.get(), /^TimeoutError: things.get timed out after 150 ms/);
      await requests();
    }
  },

  async "a signal ends the wait between retries, and stops a call from starting"({ serve }) {
    const controller = new AbortController();
    const abortSoon = (url, init) =>
      fetch(url, init).finally(() => setTimeout(() => controller.abort(new Error("enough")), 50));
    const { api, urls } = await serve([busy(429, "59")], { fetch: abortSoon, signal: controller.signal });
    await fails(api.things.get(), /enough/);
    await fails(api.things.get(), /enough/);
    same((await urls()).length, 1);
  },

  async "redirects are followed by the rules of fetch"({ serve }) {
    const moved = (status, location) => ({ status, headers: { location } });
    const { api, requests } = await serve([moved(307, "second"), moved(303, "third"), thing]);
    await api.things.create({ name: "n" });
    same(
      (await requests()).map(({ method, url, body }) => `${method} ${url} ${body}`),
      ['POST /create {"name":"n"}', 'POST /second {"name":"n"}', "GET /third "],
    );
  },
};
