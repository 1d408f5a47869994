// Tasks on Kinto, whose records have no schema and come 10 to a page.
/** @import { Plain, Suite } from "../model.js" */
import { startKinto } from "../../../tests/js/servers/more/kinto.mjs";
import { times } from "../../../tests/js/servers/server.mjs";
import { upTo } from "../lists.mjs";

const PARTS = 560;
const SHOP = "/buckets/shop/collections";

/** @type {(plain: Plain, collection: string, records: object[]) => Promise<void>} */
async function addCollection(plain, collection, records) {
  await plain.put(`${SHOP}/${collection}`);
  // Kinto hashes the password for each request, which a batch does once.
  for (let from = 0; from < records.length; from += 25) {
    const requests = records.slice(from, from + 25).map((data) => ({ method: "POST", path: `${SHOP}/${collection}/records`, body: { data } }));
    await plain.post("/batch", { requests });
  }
}

/** @type {Suite} */
export default {
  start: startKinto,

  async seed(plain) {
    await plain.put("/buckets/shop");
    await addCollection(plain, "parts", upTo(PARTS).map((number) => ({ metal: number % 4 ? "brass" : "steel", stock: number % 9 })));
  },

  tasks: {
    "walk-records": {
      prompt: "In the collection parts of the bucket shop, each record has a metal and a stock. What is the total stock of brass parts?",
      expected: upTo(PARTS, (number) => number % 4 > 0).reduce((sum, number) => sum + (number % 9), 0),
    },
    "patch-records": {
      prompt: "In the collection prices of the bucket shop, add 5 to the field cents of each record whose kind is spring.",
      setUp: (plain) => addCollection(plain, "prices", upTo(24).map((number) => ({ id: `p${number}`, kind: number % 2 ? "spring" : "bolt", cents: number }))),
      state: (plain) =>
        times(24, async (number) => {
          const { kind, cents } = (await plain.get(`${SHOP}/prices/records/p${number}`)).data;
          return [kind, cents];
        }),
      expected: upTo(24).map((number) => (number % 2 ? ["spring", number + 5] : ["bolt", number])),
    },
    "create-with-uuids": {
      prompt: "Create a collection vouchers in the bucket shop, with three records that each have a new random UUID in the field code.",
      async state(plain) {
        const { data } = await plain.get(`${SHOP}/vouchers/records`);
        const codes = data.map((/** @type {any} */ { code }) => code).filter((/** @type {string} */ code) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(code));
        return [data.length, new Set(codes).size];
      },
      expected: [3, 3],
    },
    "share-collection": {
      prompt: "Let account:grace read the collection plans of the bucket shop. Whoever can read it now must still be able to.",
      setUp: (plain) => plain.put(`${SHOP}/plans`, { data: { title: "Plans" }, permissions: { read: ["account:alan"] } }),
      async state(plain) {
        const { data, permissions } = await plain.get(`${SHOP}/plans`);
        return [data.title, permissions.read.toSorted(), permissions.write];
      },
      expected: ["Plans", ["account:alan", "account:grace"], ["account:admin"]],
    },
  },
};
