// What Linux's /proc says of a server and the processes under it.
import fs from "node:fs";

/**
 * A file about a process, which is empty if the process has ended.
 * @param {number} pid
 * @param {string} file
 */
export function about(pid, file) {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** @param {number} pid */
export function childrenOf(pid) {
  const lists = fs.globSync("task/*/children", { cwd: `/proc/${pid}` });
  return lists.flatMap((list) => about(pid, list).split(" ").filter(Boolean).map(Number));
}

/**
 * A process, and then all that descend from it.
 * @type {(pid: number) => number[]}
 */
export const treeOf = (pid) => [pid, ...childrenOf(pid).flatMap(treeOf)];

/**
 * A measure of memory in MiB, added up over processes. `Pss` and `Pss_Anon` count a shared page once in all.
 * @param {number[]} pids
 * @param {"Pss" | "Pss_Anon" | "VmHWM"} field
 */
export function mibOf(pids, field) {
  const [file, line] = [field.startsWith("Pss") ? "smaps_rollup" : "status", new RegExp(`^${field}:\\s+(\\d+)`, "m")];
  return pids.reduce((sum, pid) => sum + Number(line.exec(about(pid, file))?.[1] ?? 0), 0) / 1024;
}
