// Counts tokens with o200k_base, as `twinspec tokens` does. The tokenizer is large, so it is installed on first use.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { cache, succeed } from "../../tests/js/support.mjs";

const PACKAGE = "gpt-tokenizer@4.1.2";

/** @returns {Promise<(text: string) => number>} */
export async function loadTokenizer() {
  const folder = path.join(cache, "bench", PACKAGE);
  const lock = path.join(folder, "package-lock.json");
  if (!fs.existsSync(lock)) await succeed("npm", ["install", "--ignore-scripts", "--prefix", folder, PACKAGE]);
  const { countTokens } = createRequire(lock)("gpt-tokenizer/encoding/o200k_base");
  return (text) => countTokens(text, { disallowedSpecial: new Set() });
}
