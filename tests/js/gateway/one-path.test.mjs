// The SDK and the server share one call path, so each exchange in the table goes alike through all three interfaces.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import tls from "node:tls";
import { overHttp, post } from "../server/start.mjs";
import { generate, importSdk, mockApi, selfSigned } from "../support.mjs";
import { exchanges, spec } from "./exchanges.mjs";

const certificate = await selfSigned();
tls.setDefaultCACertificates([certificate.tls.cert]);

let [row, requests] = [undefined, []];
const answer = (received) => row.answer(received, requests.push(received) - 1, { plainUrl: plain.url });
const [plain, secure] = [await mockApi(answer), await mockApi(answer, certificate.tls)];
const baseUrl = () => (row.secure ? secure : plain).url;
const sdk = await importSdk(await generate(spec));

/** The environment that gives a server the same credentials as a client's `auth`. */
function environment(auth = {}) {
  const variables = Object.entries(auth).flatMap(([scheme, given]) => {
    const name = `TWINSPEC_AUTH_${scheme.toUpperCase()}`;
    if (given.clientId) return [[`${name}_CLIENT_ID`, given.clientId], [`${name}_CLIENT_SECRET`, given.clientSecret]];
    if (scheme === "user") return [[`${name}_USERNAME`, given.username], [`${name}_PASSWORD`, given.password]];
    return [[name, given.username ? `${given.username}:${given.password}` : given]];
  });
  return { ...Object.fromEntries(variables), SSL_CERT_FILE: certificate.file };
}

/** Rows with the same settings come together, and share a server. */
let server;
async function serverUrl() {
  const { auth, headers = {} } = row.client ?? {};
  const flags = ["--spec", spec, "--base-url", baseUrl(), "--allow-writes", ...Object.entries(headers).map((pair) => `--header=${pair.join("=")}`)];
  const settings = JSON.stringify([auth, flags]);
  if (server?.settings !== settings) {
    server?.child.kill();
    server = { settings, ...(await overHttp(undefined, flags, environment(auth))) };
  }
  return server.url;
}

async function callTool(route, name, args) {
  const { result } = await (await post(`${await serverUrl()}${route}`, name, args)).json();
  return [result.isError, ...result.content.map(({ text }) => text)];
}

/** Reads a call as the row says, and gives `{ result }` or `{ error }`. Its source also runs as a script. */
async function attempt(call, use) {
  try {
    const result = await (use === "await" ? call : call.all());
    return { result: result instanceof Uint8Array ? btoa(String.fromCharCode(...result)) : result };
  } catch (error) {
    return { error: JSON.stringify([error.message, error.body, [...(error.headers ?? [])]]) };
  }
}

/** Each gives a function that makes a call. */
const interfaces = {
  sdk() {
    const client = sdk.createClient({ baseUrl: baseUrl(), ...row.client });
    return (call, args, use) => attempt(client.things[call.split(".")[1]](args), use);
  },
  tool: () => async function viaTool(call, args, use) {
    const [isError, text, note] = await callTool("/mcp", call.replace(".", "_"), args);
    if (isError) return { error: text };
    const result = /^things.(text|xml|file)/.test(call) ? text : JSON.parse(text);
    if (use !== "all") return { result };
    const items = result.data ?? result.results ?? result;
    if (!note) return { result: items };
    const rest = await viaTool(call, { ...args, ...JSON.parse(note.slice(note.indexOf("{"))) }, use);
    return { result: [...items, ...rest.result] };
  },
  script: () => async (call, args, use) => {
    const code = `${attempt}; return attempt(api.${call}(${JSON.stringify(args)}), "${use}")`;
    const [isError, text] = await callTool("/code-mode", "execute", { code });
    assert(!isError, text);
    return JSON.parse(text).result;
  },
};

for (const exchange of exchanges) {
  const { name, only = Object.keys(interfaces), call = "things.get", args = {}, use = "await", times = 1 } = exchange;
  describe(name, () => {
    for (const way of only) {
      test(way, async () => {
        [row, requests] = [exchange, []];
        const make = interfaces[way]();
        let outcome;
        for (let time = 0; time < times; time++) outcome = await make(call, args, use);
        if (row.error) assert.match(outcome.error ?? JSON.stringify(outcome), row.error);
        else assert.deepEqual(outcome, { result: row.result });
        if (row.hidden) assert.doesNotMatch(outcome.error, row.hidden);
        row.sent?.(requests);
      });
    }
  });
}

test.after(() => server?.child.kill());
