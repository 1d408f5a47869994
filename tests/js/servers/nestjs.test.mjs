import assert from "node:assert/strict";
import { test } from "node:test";
import { startNestJs } from "./apps.mjs";
import { AGENTS, BYTES, bytesOf, connect, refusal } from "./harness.mjs";

test("NestJS", async (t) => {
  const server = await startNestJs(t);
  const { plain } = server;
  const { check } = await connect(t, server);
  const hives = async () => (await plain.get("/api/hives?limit=1000")).items;

  await check("lists by numbered pages", { task: (api) => api.hives.findAll().all(), truth: hives });

  await check("creates, updates and removes", {
    writes: true,
    async task(api, { way }) {
      const { id } = await api.hives.create({ name: way, frames: 8 });
      const spare = await api.hives.create({ name: "Spare", frames: 1 });
      await api.hives.update({ id, frames: 10 });
      await api.hives.remove({ id: spare.id });
      return await api.hives.findOne({ id });
    },
    truth: async ({ way }) => ({ ...(await hives()).at(-1), name: way, frames: 10 }),
  });

  await check("uploads a file under its name and type", {
    input: { bytes: BYTES },
    writes: true,
    task: async (api, { bytes }) =>
      await api.hives.uploadPhoto({ id: 1, file: new File([Uint8Array.from(bytes)], "hive.jpg", { type: "image/jpeg" }) }),
    truth: () => ({ name: "hive.jpg", type: "image/jpeg", size: BYTES.length }),
  });

  await check("downloads what it uploaded", {
    input: { bytes: BYTES },
    writes: true,
    async task(api, { bytes }) {
      await api.hives.uploadPhoto({ id: 2, file: Uint8Array.from(bytes) });
      return [...(await api.hives.getPhoto({ id: 2 }))];
    },
    async truth() {
      assert.deepEqual(await bytesOf(plain.fetch("/api/hives/2/photo")), BYTES);
      return BYTES;
    },
  });

  await check("reads server-sent events", {
    async task(api) {
      const weights = [];
      for await (const weight of api.hives.watchWeights({ id: 1 })) weights.push(weight);
      return weights;
    },
    truth: () => [{ kilograms: 1 }, { kilograms: 2 }, { kilograms: 3 }],
  });

  await check("gives an error's status and body", {
    task: (api) => api.hives.findOne({ id: 999 }).then(String, ({ status, body }) => ({ status, body })),
    truth: () => refusal(plain.fetch("/api/hives/999")),
  });

  await check("says what validation found", {
    writes: true,
    task: async (api) => await api.hives.create({ name: " ", frames: 1 }),
    refused: /400.*name must match/s,
  });

  await check("redacts a password's hash and a refresh token", {
    only: AGENTS,
    task: async (api) => await api.app.getProfile(),
    truth: () => ({ email: "ada@example.com", passwordHash: "[redacted]", refreshToken: "[redacted]" }),
  });
});
