import assert from "node:assert/strict";
import { test } from "node:test";
import { ADMIN, HOOK_SECRET, REPO, seedGitea, startGitea } from "./gitea.mjs";
import { AGENTS, BYTES, bytesOf, connect, everyPage, refusal } from "./harness.mjs";
import { times } from "./server.mjs";

test("Gitea", async (t) => {
  const gitea = await startGitea(t);
  await seedGitea(gitea);
  const { plain } = gitea;
  const { check, createClient } = await connect(t, gitea);
  const [input, repo] = [{ repo: REPO, bytes: BYTES }, `/repos/${REPO.owner}/${REPO.repo}`];
  const pages = async (route, key) => (await everyPage((page) => plain.get(`${route}&page=${page}`))).map((item) => item[key]);

  await check("signs in with a token", {
    task: async (api) => (await api.user.getCurrent()).email,
    truth: async () => (await plain.get("/user")).email,
  });

  await t.test("signs in with a password, and not with a wrong one", async () => {
    const signedIn = (BasicAuth) => createClient({ baseUrl: gitea.baseUrl, auth: { BasicAuth } }).user.getCurrent();
    assert.equal((await signedIn(ADMIN)).login, ADMIN.username);
    await assert.rejects(signedIn({ ...ADMIN, password: "wrong" }), { status: 401 });
  });

  await check("lists every issue", {
    input,
    task: async (api, { repo }) => (await api.issue.list({ ...repo, state: "all" }).all()).map((issue) => issue.number),
    truth: () => pages(`${repo}/issues?state=all`, "number"),
  });

  await check("keeps filters from page to page", {
    input,
    task: async (api, { repo }) => (await api.issue.list({ ...repo, labels: "label-1", limit: 7 }).all()).map((issue) => issue.title),
    truth: () => pages(`${repo}/issues?labels=label-1&limit=7`, "title"),
  });

  // Asked for no page, Gitea gives all of these at once, whatever the limit.
  await times(35, (number) => plain.post(`${repo}/labels`, { name: `more-${number}`, color: "#993366" }));
  await check("lists every label once", {
    input,
    task: async (api, { repo }) => (await api.issue.listLabels(repo).all()).map((label) => label.name),
    truth: () => pages(`${repo}/labels?limit=30`, "name"),
  });

  await check("lists items that have no id", {
    task: async (api) => (await api.admin.listCron({ limit: 8 }).all()).map((job) => job.name),
    truth: () => pages("/admin/cron?limit=8", "name"),
  });

  await check("creates and edits an issue", {
    input,
    writes: true,
    async task(api, { repo, way }) {
      const { number } = await api.issue.create({ ...repo, body: { title: `Größe 茶 ${way}`, body: "a & b\n<c>" } });
      await api.issue.edit({ ...repo, index: number, state: "closed" });
      const { title, body, state } = await api.issue.get({ ...repo, index: number });
      return { number, title, body, state };
    },
    async truth({ way }) {
      const [{ number }] = await plain.get(`${repo}/issues?state=closed&limit=1`);
      return { number, title: `Größe 茶 ${way}`, body: "a & b\n<c>", state: "closed" };
    },
  });

  await check("sends JSON where the document also offers text", {
    input,
    writes: true,
    async task(api, { repo, way }) {
      await api.repository.updateTopics({ ...repo, topics: ["gears", way] });
      return (await api.user.createHook({ type: "gitea", config: { url: "http://127.0.0.1/", content_type: "json" } })).active;
    },
    async truth({ way }) {
      assert.deepEqual((await plain.get(`${repo}/topics`)).topics, ["gears", way]);
      return false;
    },
  });

  await check("writes and reads a file in a folder", {
    input,
    writes: true,
    async task(api, { repo, way, bytes }) {
      const filepath = `plans/${way} #1.bin`;
      await api.repository.createFile({ ...repo, filepath, content: btoa(String.fromCharCode(...bytes)) });
      return [...(await api.repository.getRawFile({ ...repo, filepath }))];
    },
    truth: ({ way }) => bytesOf(plain.fetch(`${repo}/raw/plans/${way}%20%231.bin`)),
  });

  await check("uploads an attachment under its name", {
    input,
    writes: true,
    async task(api, { repo, way, bytes }) {
      const attachment = new File([Uint8Array.from(bytes)], `${way}.zip`, { type: "application/zip" });
      const { name, size } = await api.issue.createAttachment({ ...repo, index: 1, attachment });
      return { name, size };
    },
    async truth({ way }) {
      const { browser_download_url: url } = (await plain.get(`${repo}/issues/1/assets`)).at(-1);
      assert.deepEqual(await bytesOf(fetch(url, { headers: { authorization: `token ${gitea.token}` } })), BYTES);
      return { name: `${way}.zip`, size: BYTES.length };
    },
  });

  await check("gives an error's status and body", {
    input,
    task: (api, { repo }) => api.issue.get({ ...repo, index: 999 }).then(String, ({ status, body }) => ({ status, body })),
    truth: () => refusal(plain.fetch(`${repo}/issues/999`)),
  });

  await check("refuses a write by default", {
    input,
    only: AGENTS,
    task: async (api, { repo }) => await api.repository.delete(repo),
    refused: /read-only|--allow-writes/,
  });

  await check("hides the runners' registration token, even where writes are allowed", {
    writes: true,
    only: AGENTS,
    task: async (api) => await api.admin.getRunnerRegistrationToken(),
    refused: /secret/,
  });

  await check("redacts a webhook's Authorization header", {
    input,
    only: AGENTS,
    task: async (api, { repo }) => (await api.repository.listHooks(repo).all()).map((hook) => hook.authorization_header),
    async truth() {
      assert.equal((await plain.get(`${repo}/hooks`))[0].authorization_header, HOOK_SECRET);
      return ["[redacted]"];
    },
  });
});
