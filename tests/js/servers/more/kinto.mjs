// Kinto, a store of JSON records, in memory.
// @ts-nocheck: the benchmark imports this file, but tests have no types.
import path from "node:path";
import { freePort, start, tempDir } from "../../support.mjs";
import { answering, basic, fromPypi, plainClient } from "../server.mjs";

export const ADMIN = { username: "admin", password: "difference-engine" };

const settings = (port) => `
[server:main]
use = egg:waitress#main
host = 127.0.0.1
port = ${port}

[app:main]
use = egg:kinto
kinto.includes = kinto.plugins.accounts
kinto.storage_backend = kinto.core.storage.memory
kinto.cache_backend = kinto.core.cache.memory
kinto.permission_backend = kinto.core.permission.memory
kinto.userid_hmac_secret = only-for-tests
kinto.paginate_by = 10
kinto.account_create_principals = system.Everyone
kinto.bucket_create_principals = account:admin
multiauth.policies = account
multiauth.policy.account.use = kinto.plugins.accounts.AccountsPolicy
`;

/** Starts a Kinto with one account, `ADMIN`. A page holds 10 records. */
export async function startKinto(t) {
  const port = await freePort();
  const home = tempDir({ "kinto.ini": settings(port) });
  const kinto = start(t, fromPypi("kinto", "pserve"), [path.join(home, "kinto.ini")], {}, home);
  const baseUrl = `http://127.0.0.1:${port}/v1`;
  await answering(kinto, `${baseUrl}/`);
  await plainClient(baseUrl).put(`/accounts/${ADMIN.username}`, { data: { password: ADMIN.password } });
  const headers = { authorization: basic(ADMIN.username, ADMIN.password) };
  return { spec: `${baseUrl}/__api__`, baseUrl, headers, plain: plainClient(baseUrl, headers), stop: kinto.stop };
}
