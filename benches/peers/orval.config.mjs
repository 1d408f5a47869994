// orval takes these settings only from a file. It writes to `out` in the working folder.
import path from "node:path";

const input = process.env.SPEC;
const output = (/** @type {string} */ file, /** @type {string} */ client) => ({ target: path.resolve("out", file), client });

export default process.env.ADDONS
  ? { queries: { input, output: output("api.ts", "react-query") }, zod: { input, output: output("zod.ts", "zod") } }
  : { plain: { input, output: output("api.ts", "fetch") } };
