import { symlinkSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Driver } from "../../../tests/optim-run.ts";
import { ORG, org, PLAN, plan, withoutGoals } from "../../../tests/plans.ts";
import { CLI, scenario, warmScenario } from "../../../tests/sandbox.ts";

/** A warmScenario with the SDK's own client connected to a server that runs in `cwd`. */
function served(name, prepare, body) {
  warmScenario(name, async (box) => {
    const cwd = box.path(prepare(box)?.cwd);
    const client = new Client({ name: "test", version: "1" });
    const server = {
      command: process.execPath,
      args: [CLI, "mcp"],
      cwd,
      env: box.env,
      stderr: "ignore",
    };
    await client.connect(new StdioClientTransport(server));
    const call = async (tool, args = {}) => {
      const { isError, structuredContent, content } = await client.callTool({
        name: tool,
        arguments: args,
      });
      assert.equal(JSON.parse(content[0].text), structuredContent);
      assert.is(isError === true, "error" in structuredContent);
      return structuredContent;
    };
    try {
      const { tools } = await client.listTools();
      await body({ box, call, client, tools: new Map(tools.map((tool) => [tool.name, tool])) });
    } finally {
      await client.close();
    }
  });
}

const DECIDE = { file: PLAN, id: "RANK-1", choice: "TF-IDF", reason: "simpler", by: "codex" };

served(
  "the tools are those of the packs that are on, less what is human-only",
  (box) => box.copy("agent-team"),
  ({ tools }) => {
    const names = [...tools.keys()];
    assert.equal(names.slice(0, 10), [
      "check",
      "explain",
      "guide",
      "status",
      "review",
      "trace",
      "audit",
      "prior_art",
      "merge",
      "new",
    ]);
    assert.equal(
      names.filter((name) => /resolve|loop|prepare/.test(name)),
      [],
    );
    assert.not.match(JSON.stringify([...tools.values()]), '"force"');
    assert.ok(tools.get("plan_pact_decide").inputSchema.required.includes("reason"));
    const reads = (name) => tools.get(name).annotations.readOnlyHint;
    assert.equal(["check", "org_plan_next", "org_plan_set", "new"].map(reads), [
      true,
      true,
      false,
      false,
    ]);
  },
);

served(
  "an agent checks, reads, creates and decides",
  (box) => box.write({ [PLAN]: plan, [ORG]: org }),
  async ({ box, call }) => {
    assert.equal(await call("check"), box.check());
    assert.equal(await call("status"), box.json("status"));
    assert.equal(await call("prior_art", { subject: "search" }), box.json("prior-art search"));
    assert.match((await call("explain", { rule: "plan-pact/flip-count" })).why, /\w/);

    assert.match(
      (await call("plan_pact_decide", { ...DECIDE, dryRun: true })).diff,
      "+| RANK-1 | TF-IDF",
    );
    assert.is(box.read(PLAN), plan);
    await Promise.all(
      ["A-1", "B-1", "C-1"].map((id) => call("plan_pact_decide", { ...DECIDE, id })),
    );
    assert.is(box.read(PLAN).match(/^\| [ABC]-1 /gm).length, 3);
    const { path } = await call("new", {
      template: "plan-pact/adr",
      topic: "cache",
      author: "codex",
    });
    assert.match(box.read(path), "topic: cache");
  },
);

served(
  "a bad request gets an error, and the server goes on",
  (box) => box.write({ [PLAN]: withoutGoals, [ORG]: org }),
  async ({ box, call, client }) => {
    assert.match((await call("check", { path: ["x"] })).hint, '"paths"');
    assert.match((await call("check", { paths: "x" })).error, "paths");
    assert.match((await call("check", { paths: ["gone"] })).error, "does not exist");
    const skip = { plan: ORG, id: "rank", state: "DONE" };
    assert.match((await call("org_plan_set", skip)).hint, "planlint org-plan");
    assert.match((await call("org_plan_set", { ...skip, force: true })).error, "force");
    const unknown = await client
      .callTool({ name: "plan_pact_resolve" })
      .catch(() => ({ isError: true }));
    assert.ok(unknown.isError);

    box.write({ ".planlintrc.yaml": "extend: []" });
    assert.match((await call("check")).error, ".planlintrc.yaml");
    box.write({
      ".planlintrc.yaml": "plugins: [./p.mjs]",
      "p.mjs": 'console.log("noise"); export default { name: "p" };',
    });
    assert.is((await call("check")).summary.errors, 1);
    assert.is(box.read(ORG), org);
  },
);

served(
  "an approval is refused, though its action is on offer",
  (box) => {
    box.driver = new Driver(box).planned();
    box.driver.call("ask", "--stage", "refinement-mode");
  },
  async ({ box, call }) => {
    const { nonce } = box.driver.last;
    const jump = await call("optim_plans_answer", { nonce, choice: "skip-refinement-execute" });
    assert.match(jump.error, "human-only");
    assert.not.ok((await call("optim_plans_answer", { nonce, choice: "reviewer" })).error);
  },
);

served(
  "paths stay in the workspace and its worktrees, and a write lands where its path is",
  (box) => {
    box.write({ [`main/${PLAN}`]: plan, [`other/${PLAN}`]: plan });
    for (const step of ["init", "add .", "commit -m a", "worktree add ../twin"]) {
      box.git("-C", "main", ...step.split(" "));
    }
    symlinkSync("../other", box.path("main/link"));
    return { cwd: "main" };
  },
  async ({ box, call }) => {
    for (const file of [`../other/${PLAN}`, box.path(`other/${PLAN}`), `link/${PLAN}`]) {
      assert.match(
        (await call("plan_pact_decide", { ...DECIDE, file })).error,
        "outside the workspace",
      );
      assert.match((await call("check", { paths: [PLAN, file] })).error, "outside the workspace");
    }
    assert.match((await call("status", { worktree: "../other" })).error, "not a worktree");

    assert.not.ok((await call("plan_pact_archive", { file: `../twin/${PLAN}` })).error);
    await call("new", {
      template: "plan-pact/adr",
      topic: "a",
      date: "2026-03-09",
      worktree: "../twin",
    });
    assert.ok(box.has("twin/plans/archive/2026-03-02-search.plan.md"));
    assert.ok(box.has("twin/plans/2026-03-09-a.adr.md"));
    assert.is(box.git("-C", "main", "status", "--porcelain"), "?? link\n");
    assert.is(box.read(`other/${PLAN}`), plan);
  },
);

served(
  "a long result is cut, and says by how much",
  (box) => {
    box.write({ ".planlintrc.yaml": "extends: plan-pact" });
    for (let n = 0; n < 100; n++) box.write({ [`plans/2026-03-02-p${n}.plan.md`]: "# A\n" });
  },
  async ({ call }) => {
    const report = await call("check");
    const { errors, warnings } = report.summary;
    assert.ok(JSON.stringify(report).length <= 40_000);
    assert.is(report.diagnostics.length + report.omitted.diagnostics, errors + warnings);
  },
);

served(
  "a broken config still gives a server, which names the cause",
  (box) => box.write({ ".planlintrc.yaml": "extends: [nope]" }),
  async ({ call }) => assert.match((await call("check")).error, '"nope" was not found'),
);

served(
  "writes that are sent together land in their order, and a cancelled one does not",
  (box) => box.write({ [PLAN]: plan }),
  async ({ box, call, client }) => {
    const ids = [..."ABCDEFGH"].map((letter) => `${letter}-1`);
    const calls = ids.map((id) => call("plan_pact_decide", { ...DECIDE, id }));
    const stop = new AbortController();
    const last = { name: "plan_pact_decide", arguments: { ...DECIDE, id: "Z-1" } };
    const cancelled = client.callTool(last, { signal: stop.signal }).catch(() => "cancelled");
    await calls[0];
    stop.abort();
    assert.is((await Promise.all(calls))[0].ranIn, box.root);
    assert.is(await cancelled, "cancelled");
    await call("check");
    assert.equal(box.read(PLAN).match(/\b[A-Z]-1(?=:)/g), ids);
  },
);

served(
  "started in a subfolder, it serves the repository",
  (box) => (box.write({ [PLAN]: plan, "src/a.ts": "" }).commit(), { cwd: "src" }),
  async ({ call }) => {
    assert.equal((await call("check")).files, [{ path: PLAN, pack: "plan-pact" }]);
    assert.match((await call("guide")).guide, /^## Plans: plan-pact/);
    assert.equal((await call("audit", { since: "HEAD" })).findings, []);
    assert.match((await call("merge")).error, "nothing to merge");
  },
);

served(
  "in a monorepo, the tools are those of its packages, and a new plan goes into one",
  (box) => {
    const config = "extends: [plan-pact]";
    box
      .copy("blocks", "packages/api")
      .write({ "a/.planlintrc.yaml": config, "b/.planlintrc.yaml": config });
  },
  async ({ box, call, tools }) => {
    assert.ok(
      tools.has("feature_tick") && tools.has("plan_pact_decide") && !tools.has("qstack_add"),
    );
    assert.ok(
      (await call("feature_tick", { file: "packages/api/features/001-export", id: "T002" })).done,
    );
    const made = await call("new", { template: "feature/spec", topic: "tax" });
    assert.ok(box.has(`packages/api/${made.path}`));
    const adr = { template: "plan-pact/adr", topic: "tax", author: "ana" };
    assert.match((await call("new", adr)).hint, '"package": a or b');
    assert.ok(box.has(`b/${(await call("new", { ...adr, package: "b" })).path}`));
    assert.match(
      (await call("new", { ...adr, package: ".." })).error,
      "not a folder of the workspace",
    );
  },
);

scenario("a call is answered though the input has closed", (box) => {
  const params = {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "a", version: "1" },
  };
  const messages = [
    { id: 1, method: "initialize", params },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "check", arguments: {} } },
  ];
  const input = messages.map((each) => `${JSON.stringify({ jsonrpc: "2.0", ...each })}\n`).join("");
  const answers = box
    .write({ [PLAN]: plan })
    .ok("mcp", { input })
    .trim()
    .split("\n");
  assert.match(answers.at(-1), PLAN);
});

test.run();
