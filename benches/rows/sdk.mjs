// What the generated SDK costs those who use it.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { importSdk, succeed, tempDir } from "../../tests/js/support.mjs";
import { document } from "../documents.mjs";
import { repeat, sideBySide } from "../measure.mjs";
import { generated, namesOf } from "../product.mjs";
import { mock } from "../servers.mjs";

/** @import { Case } from "../report.mjs" */

/** @type {Case} */
const importing = {
  work: "Import GitHub's SDK and make a client",
  async run() {
    const url = (/** @type {string} */ folder, name = "index.js") => pathToFileURL(path.join(folder, name));
    // The first import of any file also starts Node's own loader.
    const script = `await import("${url(tempDir({ "empty.mjs": "" }), "empty.mjs")}");
      const started = performance.now();
      (await import("${url(await generated(await document("GitHub")))}")).createClient();
      console.log(JSON.stringify({ ms: performance.now() - started, mib: process.resourceUsage().maxRSS / 1024 }));`;
    const ours = await repeat(async () => JSON.parse(await succeed(process.execPath, ["--input-type=module", "-e", script])));
    return { kind: "race", ours, goal: { ms: 10 } };
  },
};

/** @type {Case} */
const calling = {
  work: "A call through the SDK, with a reply of 2 kB",
  async run() {
    const spec = await document("GitHub");
    const baseUrl = await mock(Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`field_${at}`, "x".repeat(26)])));
    const [{ call }] = await namesOf(spec, "/repos/{owner}/{repo}");
    const [group, method] = call.split(".");
    const send = (await importSdk(await generated(spec))).createClient({ baseUrl })[group][method];
    const init = { headers: { accept: "application/json" } };
    const [ours, theirs] = await sideBySide(
      () => send({ owner: "o", repo: "r" }),
      async () => (await fetch(`${baseUrl}/repos/o/r`, init)).json(),
    );
    const mib = process.resourceUsage().maxRSS / 1024;
    return { kind: "race", ours: { ms: ours, mib }, peer: "A bare `fetch`", theirs: { ms: theirs, mib }, goal: {} };
  },
};

export const rows = { sdk: [importing, calling] };
