// `serve` as a company runs it: over HTTP, with sign-in, grants and the audit.
import path from "node:path";
import { simpleIssuer } from "../../tests/js/server/issuers.mjs";
import { configured } from "../../tests/js/server/start.mjs";
import { freePort, tempDir } from "../../tests/js/support.mjs";
import { document } from "../documents.mjs";
import { request, streamTransport, withServer } from "../mcp.mjs";
import { latency } from "../measure.mjs";
import { binary } from "../options.mjs";
import { CLASSIC_PEER, openapiMcpServer, toolOfPeer } from "../peers.mjs";
import { namesOf } from "../product.mjs";
import { mock } from "../servers.mjs";

/** @import { Case, Outcome } from "../report.mjs" */

const USER = "/users/{username}";

/** @returns {Promise<Outcome>} */
async function guardedCall() {
  const [spec, baseUrl, issuer] = await Promise.all([document("GitHub"), mock({ id: 1, name: "Ada" }), simpleIssuer()]);
  const mockAlone = await latency(() => request(`${baseUrl}/users/ada`));
  /** @type {(command: (port: string) => string[], name: string, transport?: typeof streamTransport) => Promise<import("../measure.mjs").Figure>} */
  const time = async (command, name, transport) => {
    const port = String(await freePort());
    const url = `http://127.0.0.1:${port}/mcp`;
    return withServer(command(port), async (server) => {
      const client = await server.overHttp(url, await issuer.as(url, { groups: ["staff"] }), transport);
      const ms = await latency((turn) => client.call(name, { username: `u${turn}` }, "Ada"));
      return { ms: ms - mockAlone, mib: server.mib() };
    });
  };

  const source = { spec, "base-url": baseUrl, header: ["X-User=claim:sub"] };
  const grants = [{ claim: "groups", value: "staff", include: ["github.users", "github.repos"] }];
  const settings = configured({ github: source }, { issuer: issuer.url, audit: path.join(tempDir(), "audit.jsonl"), grants });
  const [{ tool }] = await namesOf(spec, USER);
  const ours = await time((port) => [binary, "serve", ...settings, "--mode", "classic", "--http", port], `github_${tool}`);
  const peer = (/** @type {string} */ port) => [...openapiMcpServer(spec, baseUrl), "--transport", "http", "--host", "127.0.0.1", "--port", port];
  const theirs = await time(peer, await toolOfPeer(spec, baseUrl, USER), streamTransport);
  return { kind: "race", ours, peer: `${CLASSIC_PEER}, with none of them`, theirs, goal: { times: 2 } };
}

/** @type {Record<string, Case[]>} */
export const rows = {
  callers: [{ work: "A classic call over HTTP with sign-in, grants and audit, less the mock's time", run: guardedCall }],
};
