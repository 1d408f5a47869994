import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { typeErrors } from "../support.mjs";
import { startFastify } from "./apps.mjs";
import { AGENTS, BYTES, connect, refusal } from "./harness.mjs";

test("Fastify", async (t) => {
  const server = await startFastify(t);
  const { plain } = server;
  const { check, out } = await connect(t, server);
  const lanterns = async (query = "") => (await plain.get(`/v1/lanterns?limit=1000${query}`)).data;

  await t.test("names a shared schema for its title, in both of its forms", async () => {
    const source = `import type { Lantern, LanternInput } from "./index.js";
      export const input: LanternInput = { name: "a", colour: "red" };
      export const id: Lantern["id"] = 1;`;
    fs.writeFileSync(path.join(out, "probe.ts"), source);
    assert.deepEqual(await typeErrors(path.join(out, "probe.ts")), []);
  });

  await check("lists by a cursor, with a filter", {
    task: (api) => api.lanterns.list({ colour: "red", limit: 5 }).all(),
    truth: () => lanterns("&colour=red"),
  });

  await check("reads JSON Lines", {
    async task(api) {
      const all = [];
      for await (const lantern of api.lanterns.getExport()) all.push(lantern);
      return all;
    },
    truth: () => lanterns(),
  });

  await check("creates and updates, and `delete` deletes one", {
    writes: true,
    async task(api, { way }) {
      const { id } = await api.lanterns.create({ name: way, colour: "gold", note: "new" });
      const spare = await api.lanterns.create({ name: "Spare", colour: "red" });
      await api.lanterns.delete({ id: spare.id });
      return await api.lanterns.update({ id, note: null });
    },
    truth: async ({ way }) => ({ ...(await lanterns()).at(-1), name: way, note: null }),
  });

  await check("posts with no body", {
    writes: true,
    task: async (api) => await api.lanterns.light({ id: 3 }),
    truth: () => plain.post("/v1/lanterns/3/light"),
  });

  await check("uploads and downloads an image", {
    input: { bytes: BYTES },
    writes: true,
    async task(api, { bytes, way }) {
      const file = new File([Uint8Array.from(bytes)], `${way}.png`, { type: "image/png" });
      return [await api.lanterns.updatePicture({ id: 1, file }), [...(await api.lanterns.getPicture({ id: 1 }))]];
    },
    truth: ({ way }) => [{ name: `${way}.png`, type: "image/png" }, BYTES],
  });

  await check("gives an error's status and body", {
    task: (api) => api.lanterns.get({ id: 999 }).then(String, ({ status, body }) => ({ status, body })),
    truth: () => refusal(plain.fetch("/v1/lanterns/999")),
  });

  await check("redacts a webhook's secret", {
    only: AGENTS,
    task: (api) => api.webhooks.list().all(),
    truth: async () => [{ ...(await plain.get("/v1/webhooks"))[0], secret: "[redacted]" }],
  });
});
