// A real S3 server on loopback, SeaweedFS, and a proxy through which a test can disturb its writes.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";

import { freePort, listen, start, tempDir, which } from "../support.mjs";

const key = { accessKey: "publisher", secretKey: "a secret for tests" };
const identities = [
  { name: "publisher", credentials: [key], actions: ["Read", "List", "Write"] },
  { name: "anonymous", actions: ["Read"] },
];

/** What `twinspec` needs to reach the server at `endpoint`, and nothing else. */
export const s3Env = (endpoint) => ({
  AWS_ENDPOINT_URL: endpoint,
  AWS_ENDPOINT_URL_S3: endpoint,
  AWS_REGION: "us-east-1",
  AWS_ACCESS_KEY_ID: key.accessKey,
  AWS_SECRET_ACCESS_KEY: key.secretKey,
});

/** Starts a server with one bucket, `cdn`, that anyone may read. Gives `{ url, env, stop }`. */
export async function startS3() {
  const dir = tempDir({ "s3.json": { identities } });
  const ports = {};
  const parts = ["master", "volume", "filer", "s3"];
  for (const name of parts.flatMap((part) => [`${part}.port`, `${part}.port.grpc`])) {
    do ports[name] = await freePort();
    while (new Set(Object.values(ports)).size < Object.keys(ports).length);
  }
  const flags = {
    dir,
    ip: "127.0.0.1",
    "ip.bind": "127.0.0.1",
    "master.telemetry": false,
    "master.raftHashicorp": true,
    "master.volumeSizeLimitMB": 64,
    "volume.max": 32,
    "volume.minFreeSpace": 0,
    "filer.localSocket": path.join(dir, "filer.sock"),
    s3: true,
    "s3.config": path.join(dir, "s3.json"),
    "s3.localSocket": path.join(dir, "s3.sock"),
    "s3.port.iceberg": 0,
    ...ports,
  };
  const args = [`-logdir=${dir}`, "server", ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)];
  const server = start(undefined, which("weed"), args, {}, dir);
  // SeaweedFS takes many seconds to stop on SIGTERM, and leaves its sockets behind on SIGKILL.
  const stop = () => {
    server.child.kill("SIGKILL");
    for (const part of parts) fs.rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[`${part}.port.grpc`]}.sock`, { force: true });
  };
  process.prependListener("exit", stop);

  // The first upload makes the bucket, and succeeds only once every part of the server is up.
  const url = `http://127.0.0.1:${ports["s3.port"]}`;
  const succeeds = (...request) => fetch(...request).then((reply) => reply.ok, () => false);
  const upload = { method: "PUT", body: "ready".repeat(1000) };
  const isReady = async () =>
    (await succeeds(`http://127.0.0.1:${ports["filer.port"]}/buckets/cdn/ready`, upload)) && succeeds(`${url}/cdn/ready`);
  await server.until(isReady, { awaited: "the first upload", timeout: 180_000 });
  return { url, env: s3Env(url), stop };
}

/**
 * Stands before the server at `url`. Writes come one at a time to `onWrite(path, send, headers)`, which gives the
 * reply, as `send()` does, or nothing to drop the connection.
 */
export async function writeProxy(url, onWrite) {
  let queue = Promise.resolve();
  const proxy = await listen(async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    // The Host header is signed, so it goes on as it came.
    const send = async () => {
      const reply = await new Promise((resolve, reject) => {
        http.request(url + request.url, { method: request.method, headers: request.headers }, resolve).on("error", reject).end(body);
      });
      return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
    };
    const reply = await (request.method === "GET" ? send() : (queue = queue.then(() => onWrite(request.url, send, request.headers))));
    if (reply) response.writeHead(reply.status, reply.headers).end(reply.body);
    else response.destroy();
  });
  return { ...proxy, env: s3Env(proxy.url) };
}
