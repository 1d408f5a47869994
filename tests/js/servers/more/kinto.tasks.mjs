import assert from "node:assert/strict";
import { test } from "node:test";
import { AGENTS, connect, refusal } from "../harness.mjs";
import { times } from "../server.mjs";
import { startKinto } from "./kinto.mjs";

test("Kinto", async (t) => {
  const kinto = await startKinto(t);
  const { plain } = kinto;
  const [place, records] = [{ bucket_id: "shop", collection_id: "gears" }, "/buckets/shop/collections/gears/records"];
  await plain.put("/buckets/shop");
  await plain.put("/buckets/shop/collections/gears");
  const seeded = await times(35, async (teeth) => (await plain.put(`${records}/gear-${teeth}`, { data: { teeth } })).data);
  const { check } = await connect(t, kinto);
  const input = { place };

  await check("follows a Next-Page header that the document omits", {
    input,
    task: (api, { place }) => api.records.list({ ...place, _sort: ["teeth"] }).all(),
    truth: () => seeded,
  });

  await check("creates and patches a record", {
    input,
    writes: true,
    async task(api, { place, way }) {
      await api.records.create({ ...place, data: { id: way, teeth: 1, metal: "brass" } });
      return (await api.records.patch({ ...place, id: way, data: { teeth: 2 } })).data;
    },
    truth: async ({ way }) => ({ ...(await plain.get(`${records}/${way}`)).data, teeth: 2, metal: "brass" }),
  });

  await check("`delete` deletes one record", {
    input,
    writes: true,
    async task(api, { place }) {
      const { data } = await api.records.create({ ...place, data: {} });
      return (await api.records.delete({ ...place, id: data.id })).data.deleted;
    },
    truth: async () => (await plain.fetch(`${records}/gear-1`)).ok,
  });

  await check("gives an error's status and body", {
    input,
    task: (api, { place }) => api.records.get({ ...place, id: "none" }).then(String, ({ status, body }) => ({ status, body })),
    truth: () => refusal(plain.fetch(`${records}/none`)),
  });

  await check("redacts a password's hash", {
    only: AGENTS,
    task: async (api) => (await api.accounts.get({ id: "admin" })).data.password,
    async truth() {
      assert.match((await plain.get("/accounts/admin")).data.password, /^\$2b\$/);
      return "[redacted]";
    },
  });
});
