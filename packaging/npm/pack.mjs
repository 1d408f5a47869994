// Turns the release archives in a folder into npm tarballs beside them: node packaging/npm/pack.mjs FOLDER
//
// Each binary gets a package that npm installs only on its platform. `twinspec` is a launcher that depends on them all,
// so installing runs no script and downloads nothing from elsewhere.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { archiveName, crate, platforms, programName, root } from "../release.mjs";

const folder = path.resolve(process.argv[2] ?? ".");
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
const common = {
  version: crate("version"),
  description: crate("description"),
  license: crate("license"),
  repository: GITHUB_REPOSITORY && { type: "git", url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git` },
};

/**
 * @param {{ name: string, [field: string]: unknown }} fields
 * @param {(contents: string) => void} fill
 */
function pack(fields, fill) {
  const contents = fs.mkdtempSync(path.join(os.tmpdir(), "twinspec-npm-"));
  try {
    fs.writeFileSync(path.join(contents, "package.json"), JSON.stringify({ ...common, ...fields }, null, 2));
    fill(contents);
    execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], { cwd: contents, stdio: "inherit" });
  } finally {
    fs.rmSync(contents, { recursive: true });
  }
}

const built = platforms
  .map((platform) => ({ ...platform, archive: path.join(folder, archiveName(platform.target)) }))
  .filter(({ archive }) => fs.existsSync(archive));
assert(built.length > 0, `${folder} holds no archive named like ${archiveName(platforms[0].target)}`);

/** @type {Record<string, string | undefined>} */
const optionalDependencies = {};
for (const { os: system, cpu, archive } of built) {
  const name = `twinspec-${system}-${cpu}`;
  const libc = system === "linux" ? ["glibc"] : undefined;
  // Yarn leaves packages zipped unless they ask otherwise, and a zipped binary cannot run.
  const fields = { name, main: programName(system), os: [system], cpu: [cpu], libc, preferUnplugged: true };
  pack(fields, (contents) => execFileSync("tar", ["-xzf", archive, "-C", contents]));
  optionalDependencies[name] = common.version;
}

pack(
  { name: "twinspec", bin: { twinspec: "launcher.mjs" }, engines: { node: ">=18" }, optionalDependencies },
  (contents) => {
    for (const file of ["packaging/npm/launcher.mjs", "README.md", "LICENSE-APACHE", "LICENSE-MIT"]) {
      fs.copyFileSync(path.join(root, file), path.join(contents, path.basename(file)));
    }
  },
);
