#!/usr/bin/env node
// Runs the binary in the package that npm chose for this platform.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";

const platform = `twinspec-${process.platform}-${process.arch}`;

/** @type {(message: string) => never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

function findBinary() {
  try {
    return createRequire(import.meta.url).resolve(platform);
  } catch {
    return fail(`the package ${platform}, which holds twinspec's binary, is not installed
hint: install with optional dependencies, or build twinspec with Cargo if this system has no such package`);
  }
}

const child = spawn(findBinary(), process.argv.slice(2), { stdio: "inherit" });
// An MCP client stops its server by signalling this process, and the server must not outlive it.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
  process.on(signal, () => child.kill(signal));
child.on("error", ({ message }) => fail(`${platform} cannot run here: ${message}`));
child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
