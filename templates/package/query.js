// Options for TanStack Query 5. They are plain objects, so this module imports nothing.

/**
 * @typedef {"query" | "list" | "mutation"} Kind
 * @typedef {(args?: object, options?: object) => Promise<unknown> & { turn(): Promise<Turn> }} Method
 * @typedef {{ items: unknown[], data: unknown, page?: object, error?: Error }} Turn
 * @typedef {{ page?: object, error?: string, next?: PageParam }} PageParam
 */

/**
 * @param {Record<string, Record<string, Kind>>} kinds
 * @param {Record<string, Record<string, Method>>} client
 * @param {unknown[]} prefix What every key starts with.
 */
export function buildQueries(kinds, client, prefix) {
  const groups = Object.entries(kinds).map(([group, methods]) => {
    const key = () => [...prefix, group];
    const calls = Object.entries(methods).map(([name, kind]) => {
      const options = optionsOf(kind, [...key(), name], (...given) => client[group][name](...given));
      // A call may itself be named `key`. Its options then hang on the group's function.
      return [name, name === "key" ? Object.assign(() => key(), options) : options];
    });
    return [group, { key, ...Object.fromEntries(calls) }];
  });
  return Object.fromEntries(groups);
}

/**
 * @param {Kind} kind
 * @param {unknown[]} prefix
 * @param {Method} method
 */
function optionsOf(kind, prefix, method) {
  const key = (/** @type {object | undefined} */ args) => (args ? [...prefix, hashable(args)] : [...prefix]);

  const mutation = (/** @type {object | undefined} */ options) => ({
    mutationKey: key(undefined),
    mutationFn: async (/** @type {object} */ args) => await method(args, options),
  });

  const query = (args = {}, options = {}) => ({
    queryKey: key(args),
    // TanStack Query refuses `undefined`, which a reply with no body gives.
    queryFn: async ({ signal = undefined } = {}) => (await method(args, { signal, ...options })) ?? null,
  });

  const infinite = (args = {}, options = {}) => ({
    queryKey: [...key(args), "infinite"],
    queryFn: (/** @type {{ pageParam: PageParam, signal: AbortSignal }} */ { pageParam, signal }) =>
      fetchPage(pageParam, (page) => method(args, { signal, ...options, page })),
    // Each query gets an object of its own, since `fetchPage` writes to it.
    get initialPageParam() {
      return {};
    },
    /** @type {(last: unknown, pages: unknown[], param: PageParam) => PageParam | undefined} */
    getNextPageParam: (_last, _pages, param) => param?.next && { ...param.next },
  });

  return { key, mutation, ...(kind !== "mutation" && { query }), ...(kind === "list" && { infinite }) };
}

/**
 * Gives one reply, and notes on its `param` what follows. That may come from a header, so the reply alone cannot tell.
 * The note is plain JSON, which survives a cache that is persisted or sent from a server.
 * @param {PageParam} param
 * @param {(page: object | undefined) => ReturnType<Method>} send
 */
async function fetchPage(param, send) {
  if (param.error) throw new Error(param.error);
  // The SDK changes a page's state as it walks, and the cache may ask for the same page again.
  let page = structuredClone(param.page);
  for (;;) {
    const turn = await send(page).turn();
    page = turn.page;
    // A reply that brings no new items would show as an empty or a repeated page.
    if (page && turn.items.length === 0) continue;
    if (page || turn.error) param.next = page ? { page } : { error: turn.error?.message };
    else delete param.next;
    return turn.data;
  }
}

/**
 * Keys are hashed as JSON, which has no bigint.
 * @param {object} args
 */
function hashable(args) {
  return JSON.parse(JSON.stringify(args, (_, value) => (typeof value === "bigint" ? String(value) : value)));
}
