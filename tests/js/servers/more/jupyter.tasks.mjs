import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { tempDir } from "../../support.mjs";
import { connect, refusal } from "../harness.mjs";
import { startJupyter } from "./jupyter.mjs";

test("Jupyter Server", async (t) => {
  const jupyter = await startJupyter(t);
  const { plain } = jupyter;
  await plain.put("/api/contents/plans", { type: "directory" });
  await plain.put("/api/contents/plans/a.txt", { type: "file", format: "text", content: "Größe" });
  // The document is only given to those who are signed in, so a user saves it first.
  const spec = path.join(tempDir(), "spec.yaml");
  fs.writeFileSync(spec, await (await plain.fetch("/api/spec.yaml")).text());
  const { check } = await connect(t, { ...jupyter, spec });

  await check("reads a file in a folder", {
    task: async (api) => await api.contents.get({ path: "plans/a.txt" }),
    truth: () => plain.get("/api/contents/plans/a.txt"),
  });

  await check("lists the top folder, whose path is empty", {
    task: async (api) => (await api.contents.get({ path: "" })).content,
    truth: async () => (await plain.get("/api/contents/")).content,
  });

  await check("saves and renames a file", {
    writes: true,
    async task(api, { way }) {
      await api.contents.replace({ path: "plans/new.txt", body: { type: "file", format: "text", content: way } });
      await api.contents.update({ path: "plans/new.txt", body: { path: `plans/${way} #1.txt` } });
      return (await api.contents.get({ path: `plans/${way} #1.txt` })).content;
    },
    truth: async ({ way }) => (await plain.get(`/api/contents/plans/${way}%20%231.txt`)).content,
  });

  await check("makes a checkpoint and lists it", {
    writes: true,
    async task(api) {
      await api.contents.createCheckpoint({ path: "plans/a.txt" });
      return api.contents.listCheckpoints({ path: "plans/a.txt" }).all();
    },
    truth: () => plain.get("/api/contents/plans/a.txt/checkpoints"),
  });

  await check("gives an error's status", {
    task: (api) => api.kernels.get({ kernel_id: "00000000-0000-4000-8000-000000000000" }).then(String, ({ status, body }) => ({ status, body })),
    truth: () => refusal(plain.fetch("/api/kernels/00000000-0000-4000-8000-000000000000")),
  });
});
