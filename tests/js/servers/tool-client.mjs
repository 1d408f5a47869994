// A stand-in for the SDK's client that makes each call with a classic tool, and reads the result as a model is told to.
import assert from "node:assert/strict";

/** `callTool(name, args)` gives an MCP result. `tools` is the manifest's list. */
export function toolClient(tools, callTool) {
  const api = {};
  for (const { name, _meta } of tools) {
    const route = _meta["twinspec/route"];
    const [group, method] = route.call.split(".");
    (api[group] ??= {})[method] = (args = {}) => call(route, async (more) => callTool(name, await forTool({ ...args, ...more })));
  }
  return api;
}

/** Like the SDK's: it can be awaited, looped over, or asked for `all()`. `send(more)` adds to the arguments. */
function call(route, send) {
  async function* items() {
    if (route.stream) return yield* events(read(await send()).text, route.stream);
    assert(route.items, `${route.call} is not a list`);
    for (let more = {}; more; ) {
      const { value, note = "" } = read(await send(more));
      assert.doesNotMatch(note, /incomplete|was cut/);
      yield* route.items.reduce((inside, key) => inside[key], value) ?? [];
      more = JSON.parse(/same arguments and (\{.*\})/.exec(note)?.[1] ?? "null");
    }
  }
  return {
    // oxlint-disable-next-line no-thenable
    then: (resolve, reject) => send().then((result) => read(result).value).then(resolve, reject),
    all: () => Array.fromAsync(items()),
    [Symbol.asyncIterator]: items,
  };
}

function read({ isError, content: [{ text, data }, second] }) {
  if (isError) {
    const status = Number(/failed(?::| with) (\d+)/.exec(text)?.[1]);
    throw Object.assign(new Error(text), { status, body: parsed(text.split("\n").slice(1).join("\n")) });
  }
  const base64 = data ?? (second?.text.includes("That is base64") ? text : undefined);
  return { value: base64 ? new Uint8Array(Buffer.from(base64, "base64")) : parsed(text), text, note: second?.text };
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function events(text, mediaType) {
  const lines = text.split(/\r?\n/).filter(Boolean);
  if (mediaType !== "text/event-stream") return lines.map(parsed);
  return lines.filter((line) => line.startsWith("data:")).map((line) => parsed(line.slice("data:".length)));
}

/** Arguments as JSON can hold them. */
async function forTool(value) {
  if (value instanceof File) return { name: value.name, type: value.type, data: await forTool(await value.bytes()) };
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (Array.isArray(value)) return Promise.all(value.map(forTool));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(await Promise.all(Object.entries(value).map(async ([key, item]) => [key, await forTool(item)])));
}
