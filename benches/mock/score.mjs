// Calls every operation of a document on the mock, through the generated SDK, and has Ajv judge each reply against the
// original document. It walks each list to its end, and asks for each declared error. Run it with scripts/score-mock.
import { judgeOf } from "../../tests/js/mock/judge.mjs";
import { startMock } from "../../tests/js/mock/start.mjs";
import { importSdk, readJson } from "../../tests/js/support.mjs";
import { document } from "../documents.mjs";
import { binary, options } from "../options.mjs";
import { generated } from "../product.mjs";
import { sample } from "./arguments.mjs";

/** @import { DocumentName } from "../documents.mjs" */

const GOAL = 0.99;
const MOST_PAGES = 20;

/** @param {string} spec */
async function score(spec) {
  const [original, folder, mock] = [readJson(spec), await generated(spec), await startMock(undefined, spec, binary)];
  const [judge, { createClient }] = [judgeOf(original), await importSdk(folder)];
  const counts = { operations: 0, replies: 0, valid: 0, refused: 0, paged: 0, walked: 0 };

  for (const { inputSchema, _meta } of readJson(folder, "mcp.json").tools) {
    const route = _meta["twinspec/route"];
    const complain = (/** @type {unknown} */ what) => console.error(`${route.call}: ${String(what).slice(0, 300)}`);
    let requests = 0;
    /** @type {typeof fetch} */
    const judged = async (url, init) => {
      if (++requests > MOST_PAGES) throw new RangeError("the list does not end");
      const reply = await fetch(url, init);
      const type = reply.headers.get("content-type") ?? "";
      if (!/[/+]json/.test(type)) return reply;
      const body = await reply.clone().json();
      const isRefusal = type === "application/problem+json" && body.detail && body.status === reply.status;
      const wrong = isRefusal ? `refused: ${body.detail}` : judge(route, reply.status, type, body);
      counts[isRefusal ? "refused" : "replies"]++;
      if (wrong) complain(wrong);
      else counts.valid++;
      return reply;
    };
    const [group, method] = route.call.split(".");
    const call = (headers = {}) =>
      createClient({ baseUrl: mock.url, fetch: judged, retries: 0, headers })[group][method](sample(inputSchema));

    counts.operations++;
    if (route.paging) {
      counts.paged++;
      const items = await Array.fromAsync(call()).catch((error) => (complain(error), []));
      const distinct = new Set(items.map((item) => JSON.stringify(item))).size;
      if (requests > 1 && distinct === items.length && distinct > 0) counts.walked++;
      else complain(`${requests} pages, with ${distinct} different items of ${items.length}`);
    } else {
      await call().catch((/** @type {Error} */ error) => error.name === "ApiError" || complain(error));
    }
    for (const status of Object.keys(original.paths[route.path]?.[route.method.toLowerCase()]?.responses ?? {})) {
      requests = 0;
      if (/^[45d]/.test(status)) await call({ prefer: `code=${Number(status.replace(/XX/i, "00")) || 500}` }).catch(() => {});
    }
  }
  mock.child.kill();
  return counts;
}

const names = /** @type {DocumentName[]} */ (options.rows.length > 0 ? options.rows : ["GitHub", "Stripe"]);
for (const name of names) {
  const { operations, replies, valid, refused, paged, walked } = await score(await document(name));
  const share = `${((100 * valid) / replies).toFixed(2)}%`;
  console.log(`${name}: ${valid} of ${replies} JSON replies to ${operations} operations are valid (${share}).`);
  console.log(`  ${walked} of ${paged} lists have several pages of different items. ${refused} requests were refused.`);
  if (!(valid / replies >= GOAL)) process.exitCode = 1;
}
