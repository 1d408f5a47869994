// Tasks on Prefect, whose lists are POSTs with nested filters.
/** @import { Plain, Suite } from "../model.js" */
import { startPrefect } from "../../../tests/js/servers/more/prefect.mjs";
import { times } from "../../../tests/js/servers/server.mjs";
import { sorted, upTo } from "../lists.mjs";

const RUNS = 230;

/** @type {(plain: Plain, name: string, tags?: string[]) => Promise<string>} */
const addFlow = async (plain, name, tags = []) => (await plain.post("/flows/", { name, tags })).id;
/** @type {(plain: Plain, flow_id: string, name: string, type: string) => Promise<{ id: string }>} */
const addRun = (plain, flow_id, name, type) => plain.post("/flow_runs/", { flow_id, name, state: { type } });
/** @type {(plain: Plain, kind: string, flow: string) => Promise<any[]>} */
const ofFlow = (plain, kind, flow) => plain.post(`/${kind}/filter`, { flows: { name: { any_: [flow] } }, sort: "NAME_ASC" });

/** @type {Suite} */
export default {
  start: startPrefect,

  async seed(plain) {
    const [ingest, report] = [await addFlow(plain, "ingest", ["nightly", "data"]), await addFlow(plain, "report", ["nightly"])];
    await addFlow(plain, "backfill", ["data"]);
    await times(RUNS, (number) =>
      plain.post("/flow_runs/", { flow_id: ingest, parameters: { rows: number }, state: { type: number % 7 ? "COMPLETED" : "FAILED" } }),
    );
    const { id } = await addRun(plain, report, "brave-otter", "FAILED");
    const lines = [[20, "Starting"], [40, "Disk quota exceeded"], [20, "Cleaning up"]];
    await plain.post("/logs/", lines.map(([level, message]) => ({ name: "report", level, message, timestamp: new Date(), flow_run_id: id })));
  },

  tasks: {
    "flows-by-tag": { prompt: "List the flows tagged nightly. Give their names, sorted.", expected: ["ingest", "report"] },
    "count-failed": { prompt: "How many runs of the flow ingest have failed?", expected: Math.floor(RUNS / 7) },
    "sum-parameters": {
      prompt: "Each run of the flow ingest has a parameter rows. What is its sum over the completed runs?",
      expected: upTo(RUNS, (number) => number % 7 > 0).reduce((sum, number) => sum + number),
    },
    "find-error": { prompt: "What error did the run brave-otter log? Give the message alone.", expected: "Disk quota exceeded" },
    "run-deployment": {
      prompt: "Start a run of the deployment weekly of the flow invoice, with the parameter region set to eu.",
      async setUp(plain) {
        const flow_id = await addFlow(plain, "invoice");
        for (const name of ["daily", "weekly"]) await plain.post("/deployments/", { flow_id, name, tags: [name], enforce_parameter_schema: false });
      },
      state: async (plain) => (await ofFlow(plain, "flow_runs", "invoice")).map(({ tags, parameters }) => [tags, parameters]),
      expected: [[["weekly"], { region: "eu" }]],
    },
    "add-schedule": {
      prompt: "Schedule the deployment mirror of the flow sync for 06:30 every day, Berlin time.",
      setUp: async (plain) => plain.post("/deployments/", { flow_id: await addFlow(plain, "sync"), name: "mirror" }),
      state: async (plain) =>
        (await plain.get("/deployments/name/sync/mirror")).schedules.map((/** @type {any} */ it) => [it.active, it.schedule.cron, it.schedule.timezone]),
      expected: [[true, "30 6 * * *", "Europe/Berlin"]],
    },
    "delete-many": {
      prompt: "Delete the crashed runs of the flow scrape, and keep its other runs.",
      async setUp(plain) {
        const flow = await addFlow(plain, "scrape");
        await times(66, (number) => addRun(plain, flow, `page-${number}`, number % 11 ? "CRASHED" : "FAILED"));
      },
      state: async (plain) => sorted(await ofFlow(plain, "flow_runs", "scrape"), "state_type"),
      expected: Array(6).fill("FAILED"),
    },
    "raise-variable": {
      prompt: "Double the number in the variable batch_size.",
      setUp: (plain) => plain.post("/variables/", { name: "batch_size", value: 125, tags: ["tuning"] }),
      async state(plain) {
        const { value, tags } = await plain.get("/variables/name/batch_size");
        return { value, tags };
      },
      expected: { value: 250, tags: ["tuning"] },
    },
    "pause-queue": {
      prompt: "Pause the queue bulk of the work pool docks, and let the whole pool run at most 4 runs at a time.",
      async setUp(plain) {
        await plain.post("/work_pools/", { name: "docks", type: "process" });
        await plain.post("/work_pools/docks/queues", { name: "bulk" });
      },
      async state(plain) {
        const [pool, bulk, other] = await Promise.all(["", "/queues/bulk", "/queues/default"].map((path) => plain.get(`/work_pools/docks${path}`)));
        return [pool.concurrency_limit, pool.is_paused, bulk.is_paused, other.is_paused];
      },
      expected: [4, false, true, false],
    },
  },
};
