// `gen` beside the generators.
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { mibOf } from "../../tests/js/processes.mjs";
import { readJson, start, tempDir } from "../../tests/js/support.mjs";
import { document } from "../documents.mjs";
import { repeat, timeByTurns, timeCommand } from "../measure.mjs";
import { oaForge, openapiMcpGenerator, openapiTypescript, typeCheck } from "../peers.mjs";
import { gen } from "../product.mjs";

/** @import { DocumentName } from "../documents.mjs" */
/** @import { Case, Race } from "../report.mjs" */

/** @type {DocumentName[]} */
const LARGE = ["GitHub", "Stripe", "Cloudflare"];

/**
 * @param {DocumentName[]} names
 * @param {string[]} flags
 * @param {(spec: string) => Promise<Pick<Race, "peer" | "theirs">>} rival
 * @param {Race["goal"]} goal
 * @returns {Case[]}
 */
function races(names, flags, rival, goal) {
  return names.map((name) => ({
    work: `\`${["gen", ...flags].join(" ")}\`, ${name}`,
    async run() {
      const spec = await document(name);
      if (rival === typesOnly) await timeByTurns(gen(spec, ...flags), openapiTypescript(spec));
      return { kind: "race", ours: await timeCommand(gen(spec, ...flags)), ...(await rival(spec)), goal };
    },
  }));
}

/** @param {string} spec */
async function typesOnly(spec) {
  return { peer: "openapi-typescript", theirs: await timeCommand(openapiTypescript(spec)) };
}

/** @param {string} spec */
async function fastestPeer(spec) {
  const generator = { peer: "openapi-mcp-generator", theirs: await timeCommand(openapiMcpGenerator(spec)) };
  const forge = await timeCommand(await oaForge(spec)).catch(() => null);
  if (!forge) return { ...generator, peer: `${generator.peer} (oa-forge fails)` };
  return forge.ms < generator.theirs.ms ? { peer: "oa-forge", theirs: forge } : generator;
}

/**
 * Types, tools and a type check, one after another. The check's time counts whether or not it finds errors.
 * @param {string} spec
 */
async function chain(spec) {
  const steps = [
    await timeCommand(openapiTypescript(spec)),
    await timeCommand(openapiMcpGenerator(spec)),
    await timeCommand(await typeCheck(spec), [0, 1, 2]),
  ];
  const theirs = { ms: steps.reduce((sum, { ms }) => sum + ms, 0), mib: Math.max(...steps.map(({ mib }) => mib)) };
  return { peer: "the three-tool chain", theirs };
}

/**
 * From saving a document, in which one more operation has a new parameter, until `gen --watch` has written its files.
 * @param {string} spec
 */
async function afterEdit(spec) {
  const edited = readJson(spec);
  const operations = Object.values(edited.paths).flatMap((item) => item.get ?? []);
  const folder = tempDir({ "openapi.json": fs.readFileSync(spec) });
  const [program, ...args] = gen("openapi.json", "--watch");
  const { child, output, said, stop } = start(null, program, args, {}, folder);
  const runs = () => output().match(/^Wrote/gm)?.length ?? 0;
  try {
    await said(/Watching/);
    return await repeat(async () => {
      const done = runs();
      const operation = operations[(done * 97) % operations.length];
      operation.parameters = [...(operation.parameters ?? []), { name: `added${done}`, in: "query", schema: { type: "string" } }];
      fs.writeFileSync(path.join(folder, "saved"), JSON.stringify(edited, null, 2));
      const started = performance.now();
      fs.renameSync(path.join(folder, "saved"), path.join(folder, "openapi.json"));
      while (runs() === done) await once(child.stderr, "data", { signal: AbortSignal.timeout(60_000) });
      return { ms: performance.now() - started, mib: mibOf([Number(child.pid)], "VmHWM") };
    });
  } finally {
    stop();
  }
}

/** @type {Case} */
const watch = {
  work: "`gen --watch`, after an edit to one operation, GitHub",
  async run() {
    const spec = await document("GitHub");
    return { kind: "race", ours: await afterEdit(spec), peer: "A whole `gen`", theirs: await timeCommand(gen(spec)), goal: { times: 3 } };
  },
};

export const rows = {
  gen: races(LARGE, ["--no-verify"], typesOnly, { times: 15 }),
  fastest: races(LARGE, ["--no-verify"], fastestPeer, { times: 5 }),
  verified: races(LARGE, [], typesOnly, { times: 1 }),
  chain: races(LARGE, [], chain, { times: 10, memory: 1 }),
  watch: [watch],
  small: races(["Petstore"], [], typesOnly, { times: 2 }),
  yaml: races(["OpenAI", "Twilio"], ["--no-verify"], typesOnly, { times: 15 }),
};
