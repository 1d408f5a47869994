// Chroma, a vector database, without its telemetry.
// @ts-nocheck: the benchmark imports this file, but tests have no types.
import { freePort, start, tempDir } from "../../support.mjs";
import { answering, fromPypi, plainClient } from "../server.mjs";

export async function startChroma(t) {
  const [port, home] = [await freePort(), tempDir()];
  const flags = ["run", "--host", "127.0.0.1", "--port", String(port), "--path", home];
  const chroma = start(t, fromPypi("chroma", "chroma"), flags, { HOME: home, ANONYMIZED_TELEMETRY: "False" }, home);
  const baseUrl = `http://127.0.0.1:${port}`;
  await answering(chroma, `${baseUrl}/api/v2/heartbeat`);
  return { spec: `${baseUrl}/openapi.json`, baseUrl, plain: plainClient(baseUrl), stop: chroma.stop };
}
