// index.js and index.d.ts as a whole: their types, and what they hold in memory.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { document } from "./document.mjs";
import { generate, importSdk, listen, root, succeed, typeErrors } from "../support.mjs";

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
