import { execFileSync, spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { archiveName, crate, platforms, programName, root } from "../release.mjs";

const { env } = process;

/** The twinspec to run: one on PATH, else this version's released binary, else one built from the action's source. */
export async function install() {
  if (spawnSync("twinspec", ["--version"]).status === 0) return "twinspec";

  const home = fs.mkdtempSync(path.join(env.RUNNER_TEMP ?? os.tmpdir(), "twinspec-"));
  const bin = path.join(home, "bin");
  const archive = await download();
  if (archive) {
    fs.mkdirSync(bin);
    execFileSync("tar", ["-xzf", "-"], { cwd: bin, input: archive });
  } else {
    console.log(
      "::notice::There is no released binary for this runner, so twinspec is being built. That takes a while.",
    );
    execFileSync("cargo", ["install", "--locked", "--path", root, "--root", home], { stdio: "inherit" });
  }
  if (env.GITHUB_PATH) fs.appendFileSync(env.GITHUB_PATH, `${bin}\n`);
  return path.join(bin, programName(process.platform));
}

/** This runner's archive, from the releases of the repository that the action came from. */
async function download() {
  const platform = platforms.find((each) => each.os === process.platform && each.cpu === process.arch);
  if (!platform || !env.GITHUB_ACTION_REPOSITORY) return undefined;

  const release = `${env.GITHUB_SERVER_URL}/${env.GITHUB_ACTION_REPOSITORY}/releases/download/v${crate("version")}`;
  const name = archiveName(platform.target);
  const [archive, checksum] = await Promise.all(
    [name, name.replace(".tar.gz", ".sha256")].map((file) => fetch(`${release}/${file}`)),
  );
  if (archive.status === 404) return undefined;
  for (const { ok, url, status } of [archive, checksum]) if (!ok) throw new Error(`${url} answered ${status}`);

  const bytes = Buffer.from(await archive.arrayBuffer());
  if (!(await checksum.text()).includes(hash("sha256", bytes))) throw new Error(`${name} does not match its checksum`);
  return bytes;
}
