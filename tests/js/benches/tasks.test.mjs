// The runner of benches/tasks judges an agent by what happened on the server, and counts its turns.
import assert from "node:assert/strict";
import test from "node:test";
import { attempt } from "../../../benches/tasks/attempt.mjs";
import { report } from "../../../benches/tasks/report.mjs";
import gitea from "../../../benches/tasks/servers/gitea.mjs";
import { prepare } from "../../../benches/tasks/suites.mjs";

const SCRIPT = `const repo = { owner: "ada", repo: "store" };
await api.repository.createBranchProtection({ ...repo, rule_name: "main", required_approvals: 2 });
await api.repository.edit({ ...repo, private: true });`;

test("the runner", async (t) => {
  const task = gitea.tasks["protect-branch"];
  const server = await prepare({ ...gitea, seed() {} }, [task], t);
  const run = (command, given = task, timeout = 60_000) => attempt({ command, timeout }, server, "a task", given);

  const idle = await run(`echo 'ANSWER: "done"'`);
  assert.deepEqual([idle.verdict, idle.found], ["silently wrong", [0, false]]);
  assert.equal((await run("echo 'FAILED: too hard'")).verdict, "gave up");
  assert.equal((await run("sleep 500; echo 'ANSWER: 1'", task, 50)).verdict, "gave up");

  const question = { prompt: "Say [1, 2]", expected: [1, 2] };
  assert.equal((await run("sed -n 's/^Say/ANSWER:/p'", question)).verdict, "right");
  assert.equal((await run("echo 'ANSWER: [2, 1]'", question)).verdict, "silently wrong");

  const worker = await run(`"$TASK_RELAY" tools; "$TASK_RELAY" search protect a branch; echo '${SCRIPT}' | "$TASK_RELAY" execute; echo 'ANSWER: "done"'`);
  assert.deepEqual([worker.verdict, worker.turns.map(({ tool }) => tool)], ["right", ["search", "execute"]]);
  assert.match(report([idle, worker], () => 1), /right: 1 of 2 \(50%\)[^]*turns: median 1, 2 in all\ntokens: median 2, 4 in all/);
});
