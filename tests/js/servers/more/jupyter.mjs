// Jupyter Server, on an empty folder.
import { freePort, start, tempDir } from "../../support.mjs";
import { answering, fromPypi, plainClient } from "../server.mjs";

const TOKEN = "jupyter-token-7c41d9";

export async function startJupyter(t) {
  const [port, home] = [await freePort(), tempDir()];
  const flags = ["--ip=127.0.0.1", `--port=${port}`, "--port-retries=0", "--no-browser", "--allow-root"];
  const jupyter = start(t, fromPypi("jupyter", "jupyter-server"), flags, { HOME: home, JUPYTER_TOKEN: TOKEN }, tempDir());
  const baseUrl = `http://127.0.0.1:${port}`;
  await answering(jupyter, `${baseUrl}/api`);
  const headers = { authorization: `token ${TOKEN}` };
  return { spec: `${baseUrl}/api/spec.yaml`, baseUrl, headers, plain: plainClient(baseUrl, headers), stop: jupyter.stop };
}
