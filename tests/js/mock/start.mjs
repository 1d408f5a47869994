// @ts-nocheck: the benchmark imports this file, but tests have no types.
import path from "node:path";
import { binary, start, tempDir } from "../support.mjs";

/** The path of a document that is given as a path or an object. */
export const fileOf = (spec) => (typeof spec === "string" ? spec : path.join(tempDir({ "api.json": spec }), "api.json"));

/** Starts `twinspec mock` on a free port. It ends with the test `t` or, with none, when `child` is killed. */
export async function startMock(t, spec, program = binary) {
  const mock = start(t, program, ["mock", "--spec", fileOf(spec), "--http", "0", "--log", "off"]);
  const [url] = await mock.said(/http:\/\/127\.0\.0\.1:\d+(?=\n)/);
  return { ...mock, url };
}
