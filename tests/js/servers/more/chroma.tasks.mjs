import { test } from "node:test";
import { connect, refusal } from "../harness.mjs";
import { times } from "../server.mjs";
import { startChroma } from "./chroma.mjs";

test("Chroma", async (t) => {
  const chroma = await startChroma(t);
  const { plain } = chroma;
  const place = { tenant: "default_tenant", database: "default_database" };
  const collections = `/api/v2/tenants/${place.tenant}/databases/${place.database}/collections`;
  const [{ id }] = await times(12, (number) => plain.post(collections, { name: `notes-${number}` }));
  const notes = { ids: ["a", "b", "c"], embeddings: [[0, 1], [1, 0], [1, 1]], documents: ["north", "east", "between"] };
  await plain.post(`${collections}/${id}/add`, notes);
  const { check } = await connect(t, chroma);
  const input = { place, notes: { ...place, collection_id: id } };

  await check("lists by offset", {
    input,
    task: async (api, { place }) => (await api.collection.list({ ...place, limit: 5 }).all()).map(({ name }) => name),
    truth: async () => (await plain.get(collections)).map(({ name }) => name),
  });

  await check("gets records by POST, as parallel columns", {
    input,
    task: async (api, { notes }) => await api.record.get({ ...notes, ids: ["a", "c"] }),
    truth: () => plain.post(`${collections}/${id}/get`, { ids: ["a", "c"] }),
  });

  await check("finds the nearest record by POST", {
    input,
    task: async (api, { notes }) => await api.record.queryCollection({ ...notes, query_embeddings: [[0.1, 0.9]], n_results: 2 }),
    truth: () => plain.post(`${collections}/${id}/query`, { query_embeddings: [[0.1, 0.9]], n_results: 2 }),
  });

  await check("adds records, and deletes one of them", {
    input,
    writes: true,
    async task(api, { notes, way }) {
      await api.record.add({ ...notes, ids: [way, "spare"], embeddings: [[2, 2], [3, 3]], metadatas: [{ way }, null] });
      await api.record.delete({ ...notes, ids: ["spare"] });
      return (await api.record.get({ ...notes, where: { way } })).ids;
    },
    truth: async ({ way }) => (await plain.post(`${collections}/${id}/get`, { ids: [way, "spare"] })).ids,
  });

  await check("gives an error's status and body", {
    input,
    task: (api, { place }) => api.collection.get({ ...place, collection_id: "none" }).then(String, ({ status, body }) => ({ status, body })),
    truth: () => refusal(plain.fetch(`${collections}/none`)),
  });
});
