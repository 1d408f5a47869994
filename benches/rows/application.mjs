// What an application's team feels, beside hey-api and orval: generating, the bundle, and the type check.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { readJson, root, succeed, tempDir } from "../../tests/js/support.mjs";
import { document } from "../documents.mjs";
import { timeCommand } from "../measure.mjs";
import { heyApi, orval } from "../peers.mjs";
import { gen } from "../product.mjs";

/** @import { Case } from "../report.mjs" */

/**
 * One of GitHub's operations, with a value for each parameter in its path.
 * @typedef {{ id: string, method: string, template: string, values: Record<string, unknown>, body?: object }} Operation
 */

/**
 * A generator, and how a program calls what it generates.
 * @typedef {object} Generator
 * @property {string} name
 * @property {(spec: string, withAddons: boolean) => string[]} command It writes to `out` in the working folder.
 * @property {(operations: Operation[], out: string) => string} program
 */

const source = JSON.stringify;
const camelCase = (/** @type {string} */ id) => id.replace(/[/.-](.)/g, (_, letter) => letter.toUpperCase());

/** @type {(from: string, calls: string[], setup?: string) => string} */
function programOf(from, calls, setup = "") {
  const names = calls.map((call) => call.split("(")[0]).concat(setup ? "connect" : []);
  return [`import { ${names} } from "${from}";`, setup, ...calls.map((call) => `console.log(await ${call});`)].join("\n");
}

/** @type {Generator} */
const ours = {
  name: "twinspec",
  command: (spec, withAddons) => gen(spec, "--no-verify", ...(withAddons ? ["--with=zod,query"] : [])),
  program(operations, out) {
    /** @type {{ call: string, method: string, path: string }[]} */
    const routes = readJson(out, "api.json").operations.map((/** @type {any} */ each) => each.route);
    const calls = operations.map(({ method, template, values, body }) => {
      const route = routes.find((each) => each.method === method && each.path === template);
      return `${camelCase(route?.call ?? "")}(api, ${source({ ...values, ...body })})`;
    });
    return programOf("./out/calls.js", calls, "const api = connect();");
  },
};

/** @type {Generator[]} */
const PEERS = [
  {
    name: "hey-api",
    command: heyApi,
    program: (operations) =>
      programOf("./out/sdk.gen", operations.map(({ id, values, body }) => `${camelCase(id)}(${source({ path: values, body })})`)),
  },
  {
    name: "orval",
    command: orval,
    program(operations) {
      const inOrder = (/** @type {Operation} */ { values, body }) => Object.values(values).concat(body ?? []);
      return programOf("./out/api", operations.map((each) => `${camelCase(each.id)}(${source(inOrder(each)).slice(1, -1)})`));
    },
  },
];

const REPOSITORY = { template: "/repos/{owner}/{repo}", values: { owner: "o", repo: "r" } };
const ISSUES = { ...REPOSITORY, template: `${REPOSITORY.template}/issues` };

/**
 * Each bundle has these two calls, and a third.
 * @type {Operation[]}
 */
const TWO = [
  { id: "repos/get", method: "GET", ...REPOSITORY },
  { id: "issues/create", method: "POST", ...ISSUES, body: { title: "A title" } },
];

/** @type {Record<string, Operation>} */
const THIRDS = {
  "none a list": { id: "issues/get", method: "GET", template: `${ISSUES.template}/{issue_number}`, values: { ...ISSUES.values, issue_number: 1 } },
  "one a paged list": { id: "issues/list-for-repo", method: "GET", ...ISSUES },
};

/**
 * Fifty reads of a repository that need no other argument.
 * @param {string} spec
 * @returns {Operation[]}
 */
function fifty(spec) {
  const reads = Object.entries(readJson(spec).paths).flatMap(([template, /** @type {any} */ { get }]) => {
    const needsMore = get?.parameters?.some((/** @type {any} */ parameter) => parameter.required);
    if (!get || needsMore || !/^\/repos\/{owner}\/{repo}[^{]*$/.test(template) || !/^[a-z/-]+$/.test(get.operationId)) return [];
    return { id: get.operationId, method: "GET", template, values: { owner: "o", repo: "r" } };
  });
  return reads.slice(0, 50);
}

/** @type {Map<Generator, string>} */
const folders = new Map();

/**
 * Writes a program that makes these calls, beside a client of GitHub that is generated off the clock.
 * @param {Generator} generator
 * @param {Operation[]} operations
 */
async function writeProgram(generator, operations) {
  let cwd = folders.get(generator);
  if (!cwd) {
    cwd = tempDir({ "package.json": { type: "module" } });
    const [program, ...args] = generator.command(await document("GitHub"), false);
    await succeed(program, args, { cwd });
    folders.set(generator, cwd);
  }
  const file = path.join(cwd, `calls-${operations.length}.ts`);
  fs.writeFileSync(file, generator.program(operations, path.join(cwd, "out")));
  return file;
}

/**
 * @param {Generator} generator
 * @param {Operation} third
 */
async function bundleSize(generator, third) {
  const entryPoints = [await writeProgram(generator, [...TWO, third])];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, format: "esm", write: false });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length;
}

/**
 * Projects set `skipLibCheck`, which spares declaration files but not generated sources.
 * @param {Generator} generator
 */
async function typeCheck(generator) {
  const file = await writeProgram(generator, fifty(await document("GitHub")));
  const flags = "--ignoreConfig --strict --noEmit --skipLibCheck --target es2022 --module preserve --lib es2022,dom";
  // A peer's time counts even if its own files have errors.
  return timeCommand([path.join(root, "node_modules/.bin/tsc"), ...flags.split(" "), file], generator === ours ? [0] : [0, 1, 2]);
}

/** @type {(work: string, run: (peer: Generator) => ReturnType<Case["run"]>) => Case[]} */
const besidePeers = (work, run) => PEERS.map((peer) => ({ work, run: () => run(peer) }));

export const rows = {
  addons: besidePeers("`gen --no-verify --with zod,query`, GitHub", async (peer) => {
    const spec = await document("GitHub");
    const [own, theirs] = [await timeCommand(ours.command(spec, true)), await timeCommand(peer.command(spec, true))];
    return { kind: "race", ours: own, peer: peer.name, theirs, goal: { times: 10 } };
  }),
  bundle: Object.entries(THIRDS).flatMap(([kind, third]) =>
    besidePeers(`Three of GitHub's calls, ${kind}, minified and gzipped`, async (peer) => {
      return { kind: "size", ours: await bundleSize(ours, third), peer: peer.name, theirs: await bundleSize(peer, third), goal: 7000 };
    }),
  ),
  tsc: besidePeers("`tsc --skipLibCheck` on a program with 50 of GitHub's calls", async (peer) => {
    return { kind: "race", ours: await typeCheck(ours), peer: peer.name, theirs: await typeCheck(peer), goal: { times: 2 } };
  }),
};
