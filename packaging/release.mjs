// What a release is made of. The workflow builds it, the npm packages wrap it, and the action downloads it.
import fs from "node:fs";
import path from "node:path";
import platforms from "./platforms.json" with { type: "json" };

export { platforms };

export const root = path.dirname(import.meta.dirname);

const manifest = fs.readFileSync(path.join(root, "Cargo.toml"), "utf8");

/** A text field of the crate's `[package]` table. @param {string} name */
export const crate = (name) => new RegExp(`^${name} = "(.*)"`, "m").exec(manifest)?.[1];

/** @param {string} target */
export const archiveName = (target) => `twinspec-${target}.tar.gz`;

/** @param {string} os */
export const programName = (os) => (os === "win32" ? "twinspec.exe" : "twinspec");
