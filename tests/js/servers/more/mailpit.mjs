// Mailpit, which keeps mail and sends none on. It looks up neither its latest version nor its senders' names.
// @ts-nocheck: the benchmark imports this file, but tests have no types.
import path from "node:path";
import { freePort, start, tempDir } from "../../support.mjs";
import { answering, plainClient } from "../server.mjs";

export async function startMailpit(t) {
  const [port, home] = [await freePort(), tempDir()];
  const addresses = ["--listen", `127.0.0.1:${port}`, "--smtp", "127.0.0.1:0"];
  const flags = [...addresses, "--database", path.join(home, "mail.db"), "--disable-version-check", "--smtp-disable-rdns"];
  const mailpit = start(t, "mailpit", flags, {}, home);
  const baseUrl = `http://127.0.0.1:${port}`;
  await answering(mailpit, `${baseUrl}/readyz`);
  return { spec: `${baseUrl}/api/v1/swagger.json`, baseUrl, plain: plainClient(baseUrl), stop: mailpit.stop };
}
