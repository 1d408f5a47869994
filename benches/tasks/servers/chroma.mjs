// Tasks on Chroma, whose calls take a tenant, a database and a collection's id, and whose records come as columns.
/** @import { Plain, Suite } from "../model.js" */
import { startChroma } from "../../../tests/js/servers/more/chroma.mjs";

const COLLECTIONS = "/api/v2/tenants/default_tenant/databases/default_database/collections";

/** @type {(plain: Plain, name: string) => Promise<unknown>} */
async function addCollection(plain, name) {
  const { id } = await plain.post(COLLECTIONS, { name });
  return plain.post(`${COLLECTIONS}/${id}/add`, {
    ids: ["a", "b", "c"],
    embeddings: [[0, 1], [1, 0], [1, 1]],
    documents: ["north", "east", "between"],
    metadatas: [{ year: 2019 }, { year: 2024 }, { year: 2021 }],
  });
}

/** @type {Suite} */
export default {
  start: startChroma,
  seed: (plain) => addCollection(plain, "bearings"),

  tasks: {
    "nearest-record": {
      prompt: "Which document in my collection bearings is nearest to the vector [0.9, 0.2]? Give its text.",
      expected: "east",
    },
    "delete-by-metadata": {
      prompt: "From my collection drafts, delete the records whose year is before 2022.",
      setUp: (plain) => addCollection(plain, "drafts"),
      async state(plain) {
        const { id } = await plain.get(`${COLLECTIONS}/drafts`);
        return (await plain.post(`${COLLECTIONS}/${id}/get`, {})).ids;
      },
      expected: ["b"],
    },
  },
};
