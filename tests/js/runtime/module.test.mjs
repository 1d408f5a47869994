// index.js and index.d.ts as a whole: their types, their size, and what they hold in memory.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { document } from "./document.mjs";
import { runtimeSize } from "./size.mjs";
import { example, generate, importSdk, listen, mockApi, root, succeed, typeErrors } from "../support.mjs";

const folder = await generate(document, "--no-verify");

test("the types hold with the DOM, with Node's globals, and with neither", async () => {
  const probe = (name, more) => {
    const code = `import { ApiError, createClient, type Thing } from "./index.js";
      const api = createClient({ auth: { basic: { username: "u" }, bearer: async ({ expired }) => \`\${expired}\` } });
      for await (const thing of api.lists.cursor()) thing satisfies Thing;
      for await (const thing of api.streams.lines()) thing satisfies Thing;
      (await api.lists.item().all({ limit: 1 })) satisfies Thing[];
      api.things.get() satisfies Promise<Thing>;
      // @ts-expect-error
      for await (const thing of api.lists.unreadable());
      // @ts-expect-error
      api.streams.events({ any: 1 });
      // @ts-expect-error
      createClient({ auth: { Bearer: "t" } });
      // @ts-expect-error
      api.files.upload({ body: 7 });
      declare const error: unknown;
      if (error instanceof ApiError) {
        if (error.is("things.get", 404)) error.body.missing satisfies string;
        else if (error.is("things.get", 503)) error.body.incident satisfies number;
        // @ts-expect-error
        else if (error.is("things.get", 400)) error.body.missing;
        else error.status satisfies number;
      }
      ${more}`;
    fs.writeFileSync(path.join(folder, name), code);
    return path.join(folder, name);
  };
  const web = `createClient({ fetch, signal: new AbortController().signal });
    createClient({ fetch: (url, init) => fetch(url, { ...init, keepalive: true }) });
    api.files.upload({ body: new Blob([]) });`;
  const node = ["--types", "node", "--typeRoots", path.join(root, "node_modules/@types")];
  assert.deepEqual(await typeErrors(probe("dom.ts", web), "--exactOptionalPropertyTypes"), []);
  assert.deepEqual(await typeErrors(probe("node.ts", web), "--lib", "es2022", ...node), []);
  assert.deepEqual(await typeErrors(probe("bare.ts", ""), "--lib", "es2018"), []);
});

test("the example's runtime, with its lists, events and uploads, is at most 8 KB", async () => {
  const size = runtimeSize(await generate(example, "--no-verify"));
  assert(size <= 8192, `${size} bytes`);
});

test("each operation works with only the parts of the runtime that it needs", async () => {
  const events = { headers: { "content-type": "text/event-stream" }, body: "event: a\ndata: b\n\n" };
  const server = await mockApi(({ url }) =>
    url === "/envelopes" ? events : { json: url === "/token" ? { access_token: "t" } : { Things: [] } },
  );
  const oauth = { clientId: "a", clientSecret: "b" };
  const taking = (name, parameter) => ({ get: { "x-twinspec-name": `things.${name}`, parameters: [{ name: "c", ...parameter }] } });
  const content = { "application/x-www-form-urlencoded": { schema: { type: "object" } } };
  const others = {
    "/crumb": taking("crumb", { in: "cookie" }),
    "/deep": taking("deep", { in: "query", style: "deepObject" }),
    "/piped": taking("piped", { in: "query", style: "pipeDelimited" }),
    "/keyed": taking("keyed", { in: "header", explode: true }),
    "/nested": taking("nested", { in: "header", style: "deepObject" }),
    "/reserved": taking("reserved", { in: "query", allowReserved: true }),
    "/whole": taking("whole", { in: "querystring", content }),
    "/form": { post: { "x-twinspec-name": "things.form", requestBody: { content } } },
  };
  for (const [call, args, auth = {}, use = (reply) => reply] of [
    ["things.pay"],
    ["things.crumb", { c: [1] }],
    ["things.deep", { c: { a: 1 } }],
    ["things.piped", { c: [1, 2] }],
    ["things.keyed", { c: { a: 1 } }],
    ["things.nested", { c: { a: 1 } }],
    ["things.reserved", { c: "a/b" }],
    ["things.whole", { c: { a: 1 } }],
    ["things.form", { body: { a: 1 } }],
    ["files.attach", { file: new Blob([]) }],
    ["files.upload", { body: new Blob([]) }],
    ["streams.lines", {}, {}, (reply) => reply.all()],
    ["streams.envelopes", {}, {}, (reply) => reply.all()],
    ["lists.offset", {}, {}, (reply) => reply.all()],
    ["locked.any", {}, { basic: "a:b" }],
    ["locked.any", {}, { queryKey: "k" }],
    ["locked.oauth", {}, { oauth }],
  ]) {
    const [group, method] = call.split(".");
    const securitySchemes = Object.fromEntries(Object.keys(auth).map((name) => [name, document.components.securitySchemes[name]]));
    const paths = { [`/${method}`]: { ...document.paths, ...others }[`/${method}`] };
    const sdk = await importSdk(await generate({ ...document, paths, components: { ...document.components, securitySchemes } }, "--no-verify"));
    await use(sdk.createClient({ baseUrl: server.url, auth })[group][method](args));
    assert.equal(server.requests.at(-1).url.split("?")[0], `/${method}`);
  }
});

test("a server's variable is filled in even if the document does not declare it", async () => {
  const paths = { "/get": document.paths["/get"] };
  const sdk = await importSdk(await generate({ ...document, paths, servers: [{ url: "https://{region}.example" }] }, "--no-verify"));
  const fetch = async (url) => Response.json(url);
  assert.equal(await sdk.createClient({ serverVariables: { region: "us" }, fetch }).things.get(), "https://us.example/get");
});

test("large uploads and downloads are not held in memory", async () => {
  const size = 250e6;
  const file = path.join(folder, "large");
  fs.writeFileSync(file, "");
  fs.truncateSync(file, size);
  const server = await listen(async (request, response) => {
    await once(request.resume(), "end");
    if (request.method === "GET") fs.createReadStream(file).pipe(response);
    else response.end();
  });
  const script = `import fs from "node:fs"; import { createClient } from "./index.js";
    const { files } = createClient({ baseUrl: "${server.url}" });
    await files.upload({ body: fs.createReadStream("large") });
    await files.attach({ file: await fs.openAsBlob("large") });
    let size = 0;
    for await (const chunk of files.download().chunks()) size += chunk.length;
    console.log(JSON.stringify([size, process.resourceUsage().maxRSS * 1024]));`;
  const [downloaded, peak] = JSON.parse(await succeed(process.execPath, ["--input-type=module", "--eval", script], { cwd: folder }));
  assert.equal(downloaded, size);
  assert(peak < size, `${peak} bytes at the peak`);
});
