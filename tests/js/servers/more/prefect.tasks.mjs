import assert from "node:assert/strict";
import { test } from "node:test";
import { AGENTS, connect, everyPage, refusal } from "../harness.mjs";
import { times } from "../server.mjs";
import { startPrefect } from "./prefect.mjs";

test("Prefect", async (t) => {
  const prefect = await startPrefect(t);
  const { plain } = prefect;
  const flows = await times(23, (number) => plain.post("/flows/", { name: `flow-${number}`, tags: number % 2 ? ["odd"] : [] }));
  const { check } = await connect(t, prefect);
  const names = async (filter) => {
    const page = (number) => plain.post("/flows/filter", { ...filter, sort: "NAME_ASC", limit: 5, offset: (number - 1) * 5 });
    return (await everyPage(page)).map((flow) => flow.name);
  };

  await check("filters by POST, with limit and offset in the body", {
    async task(api) {
      const odd = await api.flows.filter({ flows: { tags: { all_: ["odd"] } }, sort: "NAME_ASC", limit: 5 }).all();
      return odd.map((flow) => flow.name);
    },
    truth: () => names({ flows: { tags: { all_: ["odd"] } } }),
  });

  await check("lists by POST, with a page's number in the body", {
    task: async (api) => (await api.flows.paginate({ sort: "NAME_ASC", limit: 10 }).all()).map((flow) => flow.name),
    truth: () => names(),
  });

  await check("counts by POST", { task: async (api) => await api.flows.count(), truth: () => plain.post("/flows/count") });

  await check("creates a run and sets its state", {
    input: { flow: flows[0].id },
    writes: true,
    async task(api, { flow, way }) {
      const { id } = await api.flowRuns.create({ flow_id: flow, name: way, parameters: { size: 3 } });
      await api.flowRuns.setState({ id, state: { type: "COMPLETED" } });
      const { name, parameters, state_type } = await api.flowRuns.read({ id });
      return { id, name, parameters, state_type };
    },
    async truth({ way }) {
      const [{ id }] = await plain.post("/flow_runs/filter", { flow_runs: { name: { any_: [way] } } });
      return { id, name: way, parameters: { size: 3 }, state_type: "COMPLETED" };
    },
  });

  await check("keeps a variable of any JSON type", {
    writes: true,
    async task(api, { way }) {
      await api.variables.create({ name: way, value: { depth: [1, null, "a"] } });
      return await api.variables.readByName({ name: way });
    },
    truth: ({ way }) => plain.get(`/variables/name/${way}`),
  });

  const run = await plain.post("/flow_runs/", { flow_id: flows[1].id });
  await plain.post("/logs/", [{ name: "a", level: 20, message: "Größe", timestamp: "2027-01-02T03:04:05Z", flow_run_id: run.id }]);
  await check("downloads CSV where the document promises JSON", {
    input: { id: run.id },
    task: async (api, { id }) => await api.flowRuns.downloadLogs({ id }),
    truth: async () => (await plain.fetch(`/flow_runs/${run.id}/logs/download`)).text(),
  });

  await check("gives an error's status and body", {
    task: (api) => api.flows.readByName({ name: "none" }).then(String, ({ status, body }) => ({ status, body })),
    truth: () => refusal(plain.fetch("/flows/name/none")),
  });

  const type = await plain.get("/block_types/slug/secret");
  const [schema] = await plain.post("/block_schemas/filter", { block_schemas: { block_type_id: { any_: [type.id] } } });
  const secret = { name: "vault", data: { value: "swordfish-31c9" }, block_type_id: type.id, block_schema_id: schema.id };
  const { id } = await plain.post("/block_documents/", secret);
  await check("does not let an argument reveal a secret", {
    input: { id },
    only: AGENTS,
    task: async (api, input) => await api.blockDocuments.readById({ id: input.id, include_secrets: true }),
    refused: /include_secrets/,
  });
  assert.deepEqual((await plain.get(`/block_documents/${id}?include_secrets=true`)).data, secret.data);
});
