// Prefect's API, on SQLite, without its UI, its background services or its telemetry.
// @ts-nocheck: the benchmark imports this file, but tests have no types.
import { freePort, start, tempDir } from "../../support.mjs";
import { answering, fromPypi, plainClient } from "../server.mjs";

export async function startPrefect(t) {
  const [port, home] = [await freePort(), tempDir()];
  const env = { PREFECT_HOME: home, PREFECT_SERVER_ANALYTICS_ENABLED: "false", PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY: "false" };
  const flags = ["server", "start", "--host", "127.0.0.1", "--port", String(port), "--no-ui", "--no-services"];
  const prefect = start(t, fromPypi("prefect", "prefect"), flags, env, home);
  const baseUrl = `http://127.0.0.1:${port}/api`;
  await answering(prefect, `${baseUrl}/health`, { timeout: 240_000 });
  return { spec: `${baseUrl}/openapi.json`, baseUrl, plain: plainClient(baseUrl), stop: prefect.stop };
}
