// Tasks on Gitea, as its administrator `ada`.
/** @import { Plain, Suite } from "../model.js" */
import { startGitea } from "../../../tests/js/servers/gitea.mjs";
import { times } from "../../../tests/js/servers/server.mjs";
import { allPages, sorted, upTo } from "../lists.mjs";

const PEOPLE = { gh1906: "Grace Hopper", amt: "Alan Turing", edsger: "Edsger Dijkstra" };
const ENGINE = "/repos/ada/engine";
const ISSUES = 130;

/** @type {(plain: Plain, name: string) => Promise<unknown>} */
const addRepo = (plain, name) => plain.post("/user/repos", { name, auto_init: true, default_branch: "main" });
/** @type {(plain: Plain, repo: string, name: string) => Promise<number>} */
const addLabel = async (plain, repo, name) => (await plain.post(`/repos/ada/${repo}/labels`, { name, color: "#336699" })).id;
/** @type {(plain: Plain, repo: string, path: string, text: string, more?: object) => Promise<unknown>} */
const addFile = (plain, repo, path, text, more) => plain.post(`/repos/ada/${repo}/contents/${path}`, { content: btoa(text), ...more });
/** @type {(plain: Plain, repo: string, query: string) => Promise<any[]>} */
const issuesOf = (plain, repo, query) => allPages((page) => plain.get(`/repos/ada/${repo}/issues?${query}&limit=50&page=${page}`));
/** @type {(plain: Plain, repo: string, path: string) => Promise<string>} */
const fileOf = async (plain, repo, path) => (await plain.fetch(`/repos/ada/${repo}/raw/${path}`)).text();

/** @type {Suite} */
export default {
  start: startGitea,

  async seed(plain) {
    await addRepo(plain, "engine");
    for (const [username, full_name] of Object.entries(PEOPLE)) {
      await plain.post("/admin/users", { username, full_name, email: `${username}@example.com`, password: "only-for-tasks", must_change_password: false });
      await plain.put(`${ENGINE}/collaborators/${username}`, { permission: username === "edsger" ? "read" : "write" });
    }
    const [bug, docs] = [await addLabel(plain, "engine", "bug"), await addLabel(plain, "engine", "docs")];
    await times(ISSUES, (number) =>
      plain.post(`${ENGINE}/issues`, {
        title: `Gear ${number} sticks`,
        body: "It turns, and then it stops. ".repeat(20),
        closed: number % 3 === 0,
        labels: [...(number % 2 === 0 ? [bug] : []), ...(number % 5 === 0 ? [docs] : [])],
        assignees: number % 11 === 0 ? ["gh1906"] : [],
      }),
    );
    for (const number of [4, 4, 17, 58, 58, 58, 101]) await plain.post(`${ENGINE}/issues/${number}/comments`, { body: "Seen here too." });
    for (const number of [23, 112]) await plain.post(`${ENGINE}/issues/${number}/reactions`, { content: "rocket" });
    await plain.post(`${ENGINE}/issues/40/reactions`, { content: "eyes" });
    await addFile(plain, "engine", "config/mill.json", '{"teeth": 48, "columns": 31}', { message: "Size the mill" });
  },

  tasks: {
    "count-by-label": {
      prompt: "How many open issues in my repository engine have the label bug but not the label docs?",
      expected: upTo(ISSUES, (number) => number % 3 > 0 && number % 2 === 0 && number % 5 > 0).length,
    },
    "most-comments": {
      prompt: "Which issue in ada/engine, open or closed, has the most comments? Give its title.",
      expected: "Gear 58 sticks",
    },
    "assigned-by-name": {
      prompt: "Which open issues in ada/engine are assigned to Grace Hopper? Give their numbers in ascending order.",
      expected: upTo(ISSUES, (number) => number % 11 === 0 && number % 3 > 0),
    },
    "walk-reactions": {
      prompt: "Which issues in ada/engine, open or closed, did someone react to with a rocket? Give their numbers in ascending order.",
      expected: [23, 112],
    },
    "read-file": {
      prompt: "How many columns does config/mill.json in ada/engine specify?",
      expected: 31,
    },
    "who-can-push": {
      prompt: "Which collaborators of ada/engine may push to it? Give their user names, sorted.",
      expected: ["amt", "gh1906"],
    },
    "close-many": {
      prompt: "In ada/loom, close every open issue labelled stale, and leave the comment 'Closed as stale.' on each.",
      async setUp(plain) {
        await addRepo(plain, "loom");
        const stale = await addLabel(plain, "loom", "stale");
        await times(48, (number) => plain.post("/repos/ada/loom/issues", { title: `Thread ${number}`, labels: number % 4 ? [stale] : [] }));
      },
      async state(plain) {
        const issues = (await issuesOf(plain, "loom", "state=all")).toSorted((one, other) => one.number - other.number);
        const comments = await allPages((page) => plain.get(`/repos/ada/loom/issues/comments?page=${page}`));
        return [issues.map(({ state, comments: count }) => [state, count]), [...new Set(sorted(comments, "body"))]];
      },
      expected: [upTo(48).map((number) => (number % 4 ? ["closed", 1] : ["open", 0])), ["Closed as stale."]],
    },
    "file-issue": {
      prompt: "File an issue 'Oil the cams' in ada/cams, with the existing label upkeep, in the milestone Spring, and assign it to me.",
      async setUp(plain) {
        await addRepo(plain, "cams");
        for (const name of ["bug", "upkeep"]) await addLabel(plain, "cams", name);
        for (const title of ["Winter", "Spring"]) await plain.post("/repos/ada/cams/milestones", { title });
      },
      state: async (plain) =>
        (await issuesOf(plain, "cams", "state=all")).map((it) => [it.title, sorted(it.labels, "name"), it.milestone?.title, sorted(it.assignees, "login")]),
      expected: [["Oil the cams", ["upkeep"], "Spring", ["ada"]]],
    },
    "swap-label": {
      prompt: "In ada/cards, give every issue labelled defect the label bug instead, keeping its other labels. Then delete the label defect.",
      async setUp(plain) {
        await addRepo(plain, "cards");
        const [defect, urgent] = [await addLabel(plain, "cards", "defect"), await addLabel(plain, "cards", "urgent")];
        await addLabel(plain, "cards", "bug");
        const issues = [{ labels: [defect] }, { labels: [defect, urgent] }, { labels: [urgent] }, { labels: [defect], closed: true }];
        for (const issue of issues) await plain.post("/repos/ada/cards/issues", { title: "A card is torn", ...issue });
      },
      state: async (plain) => [
        await times(4, async (number) => sorted(await plain.get(`/repos/ada/cards/issues/${number}/labels`), "name")),
        sorted(await plain.get("/repos/ada/cards/labels"), "name"),
      ],
      expected: [[["bug"], ["bug", "urgent"], ["urgent"], ["bug"]], ["bug", "urgent"]],
    },
    "edit-file": {
      prompt: "In ada/tables, change the line 'digits = 20' of settings.ini to 'digits = 50', on the default branch.",
      async setUp(plain) {
        await addRepo(plain, "tables");
        await addFile(plain, "tables", "settings.ini", "base = 10\ndigits = 20\nrows = 20\n");
      },
      state: (plain) => fileOf(plain, "tables", "settings.ini"),
      expected: "base = 10\ndigits = 50\nrows = 20\n",
    },
    "open-pull": {
      prompt: "In ada/notes, add a file G.md with the text 'Bernoulli' on a new branch note-g, and open a pull request 'Add note G' into main.",
      setUp: (plain) => addRepo(plain, "notes"),
      state: async (plain) => [
        (await plain.get("/repos/ada/notes/pulls")).map((/** @type {any} */ it) => [it.title, it.head.ref, it.base.ref]),
        (await fileOf(plain, "notes", "G.md?ref=note-g")).trim(),
        (await plain.fetch("/repos/ada/notes/raw/G.md?ref=main")).status,
      ],
      expected: [[["Add note G", "note-g", "main"]], "Bernoulli", 404],
    },
    "merge-pull": {
      prompt: "Squash-merge the pull request about the carry in ada/adder, and delete its branch.",
      async setUp(plain) {
        await addRepo(plain, "adder");
        for (const [head, title] of [["one", "Speed up the carry"], ["two", "Polish the crank"]]) {
          await addFile(plain, "adder", `${head}.txt`, title, { new_branch: head });
          await plain.post("/repos/ada/adder/pulls", { title, head, base: "main" });
        }
      },
      state: async (plain) => [
        await times(2, async (number) => (await plain.get(`/repos/ada/adder/pulls/${number}`)).merged),
        sorted(await plain.get("/repos/ada/adder/branches"), "name"),
        (await plain.get("/repos/ada/adder/commits"))[0].parents.length,
      ],
      expected: [[true, false], ["main", "two"], 1],
    },
    "release-with-asset": {
      prompt: "Publish a release v1.0 of ada/printer named 'First plates', and attach a file plates.csv with the text 'a,b'.",
      setUp: (plain) => addRepo(plain, "printer"),
      state: async (plain) =>
        (await plain.get("/repos/ada/printer/releases")).map((/** @type {any} */ it) => [it.tag_name, it.name, it.draft, sorted(it.assets, "name"), sorted(it.assets, "size")]),
      expected: [["v1.0", "First plates", false, ["plates.csv"], [3]]],
    },
    "add-to-team": {
      prompt: "Add Alan Turing to the team Reviewers of the organization guild.",
      async setUp(plain) {
        await plain.post("/orgs", { username: "guild" });
        for (const name of ["Authors", "Reviewers"]) await plain.post("/orgs/guild/teams", { name, permission: "read", units: ["repo.code"] });
      },
      async state(plain) {
        const members = async (/** @type {any} */ { id, name }) => [name, sorted(await plain.get(`/teams/${id}/members`), "login")];
        return Object.fromEntries(await Promise.all((await plain.get("/orgs/guild/teams")).map(members)));
      },
      expected: { Authors: [], Owners: ["ada"], Reviewers: ["amt"] },
    },
    "protect-branch": {
      prompt: "Protect the branch main of ada/store, so that a merge needs two approvals, and make the repository private.",
      setUp: (plain) => addRepo(plain, "store"),
      state: async (plain) => [
        (await plain.get("/repos/ada/store/branches/main")).required_approvals,
        (await plain.get("/repos/ada/store")).private,
      ],
      expected: [2, true],
    },
  },
};
