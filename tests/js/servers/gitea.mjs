// Gitea, on SQLite and offline.
// @ts-nocheck: the benchmark imports this file, but tests have no types.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { freePort, start, succeed, which } from "../support.mjs";
import { answering, basic, plainClient, times } from "./server.mjs";

/** Gitea refuses to run as root, so root runs it as `nobody`. */
const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

export const ADMIN = { username: "ada", password: "analytical-engine" };

const settings = (home, port) => `
RUN_MODE = prod
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[indexer]
ISSUE_INDEXER_TYPE = db
[webhook]
ALLOWED_HOST_LIST = loopback
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
`;

/** A folder that Gitea's user can reach, with a copy of the program: root's cache and `tempDir` are closed to others. */
function makeHome(port) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "twinspec-gitea-"));
  process.on("exit", () => fs.rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  const [program, config] = [path.join(home, "gitea"), path.join(home, "app.ini")];
  fs.copyFileSync(which("gitea"), program, fs.constants.COPYFILE_FICLONE);
  fs.writeFileSync(config, settings(home, port));
  if (user) for (const each of [home, program, config]) fs.chownSync(each, user.uid, user.gid);
  return { home, program, config };
}

/** Starts a Gitea with one user, `ADMIN`, and nothing else. `token` is that user's, with every scope. */
export async function startGitea(t) {
  const port = await freePort();
  const { home, program, config } = makeHome(port);
  const env = { HOME: home, XDG_CONFIG_HOME: home };
  const gitea = start(t, program, ["--config", config, "web"], env, home, user);
  const origin = `http://127.0.0.1:${port}`;
  const baseUrl = `${origin}/api/v1`;
  await answering(gitea, `${baseUrl}/version`, { timeout: 120_000 });

  const { username, password } = ADMIN;
  const account = ["--admin", "--username", username, "--password", password, "--email", `${username}@example.com`];
  await succeed(program, ["--config", config, "admin", "user", "create", ...account], { cwd: home, env, user });
  const byPassword = plainClient(baseUrl, { authorization: basic(username, password) });
  const { sha1: token } = await byPassword.post(`/users/${username}/tokens`, { name: "tests", scopes: ["all"] });
  return {
    spec: `${origin}/swagger.v1.json`,
    baseUrl,
    token,
    auth: { AuthorizationHeaderToken: `token ${token}` },
    plain: plainClient(baseUrl, { authorization: `token ${token}` }),
    stop: gitea.stop,
  };
}

export const REPO = { owner: ADMIN.username, repo: "engine" };
export const HOOK_SECRET = "Bearer hook-secret-4f9a1c";

/**
 * Adds the repository `REPO`, with a README, 3 labels, a webhook that is switched off, and `issues` issues. Every third
 * issue is closed, and the even ones have the first label. A page holds 30 issues by default, and 50 at most.
 */
export async function seedGitea({ plain, baseUrl }, { issues = 70 } = {}) {
  await plain.post("/user/repos", { name: REPO.repo, auto_init: true, private: true });
  const repo = `/repos/${REPO.owner}/${REPO.repo}`;
  const labels = await times(3, (number) => plain.post(`${repo}/labels`, { name: `label-${number}`, color: "#336699" }));
  await times(issues, (number) => {
    const details = { closed: number % 3 === 0, labels: number % 2 === 0 ? [labels[0].id] : [] };
    return plain.post(`${repo}/issues`, { title: `Issue ${number}`, body: `Gear ${number} sticks.`, ...details });
  });
  const config = { url: `${baseUrl}/version`, content_type: "json" };
  await plain.post(`${repo}/hooks`, { type: "gitea", active: false, config, authorization_header: HOOK_SECRET });
}
