import assert from "node:assert/strict";
import { test } from "node:test";
import { startFastApi } from "./apps.mjs";
import { AGENTS, BYTES, bytesOf, connect, refusal } from "./harness.mjs";

test("FastAPI", async (t) => {
  const server = await startFastApi(t);
  const { plain, baseUrl } = server;
  const { check, createClient } = await connect(t, server);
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

  await check("reads server-sent events", {
    async task(api) {
      const ticks = [];
      for await (const event of api.ticks.stream({ count: 3 })) ticks.push(event.data ?? event);
      return ticks;
    },
    truth: () => [{ number: 0 }, { number: 1 }, { number: 2 }],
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

  await check("uploads a file beside a form's field", {
    input: { bytes: BYTES },
    writes: true,
    task: async (api, { bytes }) =>
      await api.gears.uploadDrawing({ gear_id: 9, caption: "Größe", file: new File([Uint8Array.from(bytes)], "a b.png", { type: "image/png" }) }),
    async truth() {
      assert.deepEqual(await bytesOf(plain.fetch("/api/v1/gears/9/drawing")), BYTES);
      return { filename: "a b.png", content_type: "image/png", size: BYTES.length, caption: "Größe" };
    },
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

  await check("names the field that a 422 is about", {
    writes: true,
    task: async (api) => await api.gears.create({ name: "Late", teeth: 9, oiled_at: "yesterday" }),
    refused: /422.*oiled_at/s,
  });

  await t.test("signs in by the password flow, at the API's own token URL", async () => {
    const as = (OAuth2PasswordBearer) => createClient({ baseUrl, auth: { OAuth2PasswordBearer } }).users.readMe();
    assert.deepEqual(await as({ username: "ada", password: "analytical-engine" }), await plain.get("/api/v1/users/me"));
    await assert.rejects(as("wrong"), { status: 401 });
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
