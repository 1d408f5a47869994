import { test } from "node:test";
import { startFastApi } from "./apps.mjs";
import { AGENTS, BYTES, connect, refusal } from "./harness.mjs";

test("FastAPI", async (t) => {
  const server = await startFastApi(t);
  const { plain } = server;
  const { check } = await connect(t, server);
  const gears = (query = "") => plain.get(`/api/v1/gears/?limit=1000${query}`);

  await check("lists by skip and limit, with a filter of several values", {
    task: (api) => api.gears.list({ tag: ["brass", "spur"], limit: 4 }).all(),
    truth: () => gears("&tag=brass&tag=spur"),
  });

  await check("lists by numbered pages", { task: (api) => api.catalog.read().all(), truth: () => gears() });

  await check("searches by POST, as a read with pages", {
    task: (api) => api.gears.search({ min_teeth: 14 }).all(),
    truth: () => plain.post("/api/v1/gears/search", { min_teeth: 14, limit: 1000 }),
  });

  await check("reads JSON Lines", {
    async task(api) {
      const all = [];
      for await (const gear of api.gears.export()) all.push(gear);
      return all;
    },
    truth: () => gears(),
  });

  await check("creates a gear, and sets a field to null", {
    writes: true,
    async task(api, { way }) {
      const made = await api.gears.create({ name: way, teeth: 9, oiled_at: new Date("2027-01-02T03:04:05Z").toISOString() });
      await api.gears.update({ gear_id: made.id, oiled_at: null });
      return [made.oiled_at, await api.gears.read({ gear_id: made.id })];
    },
    truth: async ({ way }) => ["2027-01-02T03:04:05Z", { ...(await gears()).at(-1), name: way, oiled_at: null }],
  });

  await check("deletes one gear", {
    writes: true,
    async task(api) {
      const [first, second] = await api.gears.list();
      await api.gears.delete({ gear_id: first.id });
      return second;
    },
    truth: async () => (await gears())[0],
  });

  const form = new FormData();
  form.set("file", new File([Uint8Array.from(BYTES)], "drawing"));
  await plain.fetch("/api/v1/gears/8/drawing", { method: "POST", body: form });
  await check("downloads bytes where the document promises JSON", {
    task: async (api) => Array.from(await api.gears.downloadDrawing({ gear_id: 8 })),
    truth: () => BYTES,
  });

  await check("gives an error's status and body", {
    task: (api) => api.gears.read({ gear_id: 999 }).then(String, ({ status, body }) => ({ status, body })),
    truth: () => refusal(plain.fetch("/api/v1/gears/999")),
  });

  await check("redacts a password's hash and an API key", {
    only: AGENTS,
    task: async (api) => await api.users.readMe(),
    truth: () => ({ username: "ada", email: "ada@example.com", hashed_password: "[redacted]", api_key: "[redacted]" }),
  });

  await check("hides the login", {
    writes: true,
    only: AGENTS,
    task: async (api) => await api.token.loginForAccessToken({ username: "ada", password: "analytical-engine" }),
    refused: /secret/,
  });
});
