// Every example in docs/sdk.md compiles, and prints what its `// →` comments say.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { example, generate, mockApi, root, start, succeed, tempDir, typeErrors } from "../support.mjs";

const page = fs.readFileSync(path.join(root, "docs/sdk.md"), "utf8");
const blocks = (language) => Array.from(page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")), ([, code]) => code);
const [first, ...later] = blocks("ts");

// Later examples go on from the first one's client.
const opening = first.slice(0, first.indexOf("const book"));
const examples = Object.fromEntries([first, ...later.map((code) => opening + code)].map((code, at) => [`${at}.ts`, code]));
const folder = tempDir({ ...examples, "package.json": { type: "module" }, "shop.yaml": blocks("yaml")[0] });
fs.cpSync(await generate(example), path.join(folder, "dist"), { recursive: true });
fs.cpSync(await generate(path.join(folder, "shop.yaml")), path.join(folder, "shop"), { recursive: true });

test("the examples compile", async () => {
  const files = Object.keys(examples).map((name) => path.join(folder, name));
  const node = ["--lib", "es2023", "--types", "node", "--typeRoots", path.join(root, "node_modules/@types")];
  assert.deepEqual(await typeErrors(files, ...node), []);
});

test("the examples print what they say", async (t) => {
  const [library] = await start(t, process.execPath, [path.join(example, "../mock-api.mjs"), "0"]).said(/http:\S+(?=\n)/);
  const shop = await mockApi(({ method, url, headers }) => {
    if (url === "/us/token") return { json: { access_token: "granted" } };
    if (method === "POST") return shop.requests.length > 3 ? { body: "placed" } : { status: 503, headers: { "retry-after": "0" } };
    if (headers.authorization !== "Bearer granted") return { status: 401 };
    return { json: url === "/us/orders?at=2" ? { found: ["jam"] } : { found: ["tea"], onward: "2" } };
  });
  const main = `
    const send = fetch;
    globalThis.fetch = (url, init) =>
      send(url.replace("https://api.library.example/v1", "${library}").replace(/^https:..(..).shop.example/, "${shop.url}/$1"), init);
    for (const name of ${JSON.stringify(Object.keys(examples))}) await import("./" + name);`;
  const printed = await succeed(process.execPath, ["--input-type=module", "--eval", main], { cwd: folder });
  assert.deepEqual(printed.trimEnd().split("\n"), Array.from(page.matchAll(/\/\/ → (.*)/g), ([, line]) => line));
});
