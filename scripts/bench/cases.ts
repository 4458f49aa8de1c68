// What is measured, and against what.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { BELOW_THE_LIMITS, PAST_A_LIMIT } from "./awkward.ts";
import { orgPlan, pactPlan } from "./documents.ts";
import type { Command } from "./measure.ts";
import { filesOf, GROWING } from "./shapes.ts";
import {
  CLI,
  FIRST_PLAN,
  peer,
  executable,
  releasedCli,
  withCopies,
  repository,
  withBoard,
  withFeatures,
  withHistory,
  withPlans,
  withRun,
  withSpecs,
  withTasks,
} from "./workshop.ts";

export interface Case {
  readonly name: string;
  readonly command: Command;
  /** What its time is a multiple of. */
  readonly against: readonly [name: string, command: Command];
  readonly withMemory?: boolean;
}

const NODE = ["`node -e 0`", { args: ["-e", "0"] }] as const;
const FIRST_TASKS = "specs/1-export/tasks.md";
const ORG = ".gestalt/shop.org";

function planlint(cwd: string, line: string, more: Partial<Command> = {}): Command {
  return { args: [CLI, ...line.split(" ")], cwd, ...more };
}

function startUp(name: string, command: Command): Case {
  return { name, command, against: NODE };
}

/** An action that really writes, on a file that is put back before each round. */
function writing(path: string, text: string, line: string): Command {
  const cwd = repository({ [path]: text });
  return planlint(cwd, line, { reset: () => writeFileSync(join(cwd, path), text) });
}

function commands(): Case[] {
  const [one, org] = [withPlans(1), orgPlan(100)];
  const decide = `plan-pact decide ${FIRST_PLAN} D-1 other --by claude --reason simpler`;
  const configured = repository({
    [FIRST_PLAN]: pactPlan("topic-1"),
    ".planlintrc.yaml": "extends: [plan-pact]\n",
  });
  const research =
    "optim-plans record-research --stage brainstorming --source https://example.com/a";
  return [
    startUp("check, one Spec Kit feature", planlint(withFeatures(1), "check")),
    startUp("the same, by the single executable", {
      program: executable(),
      args: ["check"],
      cwd: withFeatures(1),
    }),
    startUp("check, one plan-pact plan", planlint(one, `check ${FIRST_PLAN}`)),
    startUp("the same, with a YAML config", planlint(configured, `check ${FIRST_PLAN}`)),
    startUp("plan-pact decide", writing(FIRST_PLAN, pactPlan("topic-1"), decide)),
    startUp(
      "org-plan validate, 100 milestones",
      planlint(repository({ [ORG]: org }), `org-plan validate ${ORG}`),
    ),
    {
      name: "org-plan set, 100 milestones",
      command: writing(ORG, org, `org-plan set ${ORG} m-1 WIP`),
      against: ["validate", planlint(repository({ [ORG]: org }), `org-plan validate ${ORG}`)],
    },
    startUp("optim-plans record-research", planlint(withRun(1), research)),
  ];
}

function hookCall(
  cwd: string,
  hook_event_name: string,
  file_path: string,
  [old_string, new_string] = ["## Goals", "## Goals\n"],
): Command {
  const tool_input = { file_path, old_string, new_string };
  const input = JSON.stringify({
    cwd,
    session_id: "one",
    hook_event_name,
    tool_name: "Edit",
    tool_input,
  });
  return planlint(cwd, "hook claude", { input });
}

function hooks(): Case[] {
  const cwd = withPlans(1000);
  const event = (name: string, path: string) => hookCall(cwd, name, path);
  const tick = (folder: string, name: string) =>
    hookCall(folder, name, FIRST_TASKS, ["[ ] T003", "[x] T003"]);
  const ticked = (count: number) => {
    const file = join(withFeatures(count), FIRST_TASKS);
    writeFileSync(file, readFileSync(file, "utf8").replace("[ ] T003", "[x] T003"));
    return resolve(file, "../../..");
  };
  const features = ticked(1000);
  const configured = repository({ ".planlintrc.yaml": "extends: [spec-kit]\n" });
  return [
    startUp("PreToolUse, an unclaimed file", event("PreToolUse", "lib/a.ts")),
    startUp("PostToolUse, an unclaimed file", event("PostToolUse", "lib/a.ts")),
    startUp("PreToolUse, the same with a config", hookCall(configured, "PreToolUse", "lib/a.ts")),
    startUp("PreToolUse, one plan of 1,000", event("PreToolUse", FIRST_PLAN)),
    startUp("PostToolUse, one plan of 1,000", event("PostToolUse", FIRST_PLAN)),
    startUp("PreToolUse, a tick in one of 1,000 features", tick(withFeatures(1000), "PreToolUse")),
    startUp("PostToolUse, a tick in one of 1,000 features", tick(features, "PostToolUse")),
    startUp("Stop, 1,000 unchanged plans", event("Stop", "")),
    {
      name: "Stop, a tick in one of 1,000 features",
      command: tick(features, "Stop"),
      against: ["one of 10", tick(ticked(10), "Stop")],
    },
  ];
}

function release(): Case[] {
  const cli = releasedCli();
  return Object.entries({
    "check, 1,000 Spec Kit features": planlint(withFeatures(1000), "check"),
    "check, 1,000 plan-pact plans": planlint(withPlans(1000), "check"),
  }).map(([name, command]) => ({
    name,
    command,
    against: ["the last release", { ...command, args: command.args.with(0, cli) }],
  }));
}

/** For each pack: its fixture, the name of a plan there, and the name of a copy. */
const COPIES = {
  "Spec Kit": ["spec-kit", /001-export/, (n: number) => `${n}-export`],
  Kiro: ["kiro", /reminders/, (n: number) => `topic-${n}`],
  OpenSpec: ["openspec", /partial-refunds|(?<=specs\/)refunds/g, (n: number) => `topic-${n}`],
  Superpowers: ["superpowers", /vat/, (n: number) => `topic-${n}`],
  "decision records": ["adr", /0002-/, (n: number) => `${n}-`],
  checklists: ["checklist", /PLAN\.md/, (n: number) => `docs/exec-plans/${n}.md`],
  "org-plan": ["agent-team", /search\.org/, (n: number) => `topic-${n}.org`],
  "loop-plan": ["loop-plan", /flaky-tests/, (n: number) => `topic-${n}`],
  "optim-plans": ["optim-plans", /quiet-flag/, (n: number) => `topic-${n}`],
  qstack: ["qstack", /offline-sync/, (n: number) => `topic-${n}`],
} as const;

function memory(): Case[] {
  const makers = [
    ["plan-pact", withPlans] as const,
    ...Object.entries(COPIES).map(
      ([pack, [fixture, ...names]]) =>
        [pack, (count: number) => withCopies(fixture, count, names)] as const,
    ),
  ];
  return makers.map(([pack, make]) => {
    const check = (count: number) => planlint(make(count), "check --quiet", { exits: [0, 1] });
    return {
      name: `10,000 plans: ${pack}`,
      command: check(10_000),
      against: ["1,000", check(1000)],
      withMemory: true,
    };
  });
}

function peers(): Case[] {
  const cwd = withPlans(1000);
  const [name, command, exits] = ["check, 1,000 plans", planlint(cwd, "check"), [0, 1]];
  const rumdl = { program: peer("rumdl"), args: ["check", "--no-cache", "plans"], cwd, exits };
  const markdownlint = { args: [peer("markdownlint-cli2"), "plans/*.md"], cwd, exits };
  return [
    { name, command, against: ["`rumdl check --no-cache`", rumdl] },
    { name, command, against: ["markdownlint-cli2", markdownlint] },
  ];
}

function many(): Case[] {
  const cwd = withPlans(1000);
  const against = ["check, 1,000 plans", planlint(cwd, "check")] as const;
  const cases = Object.entries({
    "status, 1,000 plans": planlint(cwd, "status"),
    "prior-art, 1,000 plans": planlint(cwd, "prior-art invoice"),
  }).map(([name, command]) => ({ name, command, against, withMemory: true }));
  const command = hookCall(cwd, "SessionStart", "");
  return [
    ...cases,

    { name: "SessionStart, 1,000 plans", command, against: ["status", planlint(cwd, "status")] },
  ];
}

/** Even the smaller size is large, or start-up would hide how the work grows. */
function growth(): Case[] {
  const tenfold = (
    name: string,
    smaller: string,
    at: (scale: number) => string,
    line = "check",
  ): Case => ({
    name,
    command: planlint(at(10), line),
    against: [smaller, planlint(at(1), line)],
  });
  const plan = (options: Parameters<typeof pactPlan>[1]) =>
    repository({ [FIRST_PLAN]: pactPlan("topic-1", options) });
  const ring = planlint(withBoard(5000, { ring: true }), "check --max-warnings 0", { exits: [1] });
  const chain = tenfold("a board of 5,000 chained cards", "500 cards", (scale) =>
    withBoard(500 * scale),
  );
  return [
    tenfold("a plan with 100 times the prose", "10 times", (scale) => plan({ prose: 10 * scale })),
    tenfold("a log of 800 entries", "80 entries", (scale) => plan({ decisions: 10 * scale })),
    tenfold("an Org plan of 1,000 milestones", "100 milestones", (scale) =>
      repository({ [ORG]: orgPlan(100 * scale) }),
    ),
    chain,
    { ...chain, name: "a board of 5,000 cards in a cycle", command: ring },
    tenfold(
      "optim-plans status, 10,000 events",
      "1,000 events",
      (scale) => withRun(1000 * scale),
      "optim-plans status",
    ),
  ];
}

function shapes(): Case[] {
  return GROWING.map(([name, filesAt]) => {
    const at = (scale: number) => planlint(repository(filesAt(scale)), "check", { exits: [0, 1] });
    return { name, command: at(10), against: ["a tenth", at(1)] };
  });
}

function history(): Case[] {
  return [1000, 50].map((changed) => {
    const cwd = withHistory(1000, changed);
    const name = `--since, 1,000 commits to ${changed.toLocaleString("en")} of 1,000 plans`;
    const against = ["a plain check", planlint(cwd, "check")] as const;
    return { name, command: planlint(cwd, "check --since start"), against, withMemory: true };
  });
}

function code(): Case[] {
  const numbers = Array.from({ length: 1000 }, (_, index) => index + 1);
  const naming = (n: number) =>
    pactPlan(`topic-${n}`).replace("## Acceptance Criteria\n\n", `$&- [ ] Edit \`src/${n}.ts\`.\n`);
  const cwd = repository(
    Object.fromEntries(numbers.map((n) => [FIRST_PLAN.replace("-1.", `-${n}.`), naming(n)])),
  );
  mkdirSync(join(cwd, "src"));
  for (const n of numbers) writeFileSync(join(cwd, `src/${n}.ts`), "");

  const files = Array.from(
    { length: 20_000 },
    (_, n) => [`src/${n % 200}/${n}.ts`, `${n}`] as const,
  );
  const big = repository({ ...Object.fromEntries(files), [FIRST_PLAN]: naming(1) });
  const records = join(big, ".git/planlint");
  execFileSync(process.execPath, [CLI, "evidence", FIRST_PLAN, "box-1", "--", "true"], {
    cwd: big,
    stdio: "pipe",
  });
  cpSync(records, `${records}-kept`, { recursive: true });
  const status = (reset: () => void) => planlint(big, `status ${FIRST_PLAN}`, { reset });
  const bare = status(() => rmSync(records, { recursive: true, force: true }));
  const tested = status(() => cpSync(`${records}-kept`, records, { recursive: true }));
  return [
    {
      name: "audit, 1,000 files and 1,000 plans",
      command: planlint(cwd, "audit --since HEAD"),
      against: ["check", planlint(cwd, "check")],
    },
    {
      name: "status of one plan with evidence, among 20,000 files",
      command: tested,
      against: ["with none", bare],
    },
    {
      name: "trace, among 20,000 test files",
      command: planlint(withTests(20_000), "trace specs/001-export"),
      against: NODE,
    },
    startUp("`git status` there", { program: "git", args: ["status"], cwd: big }),
  ];
}

/** One test in a hundred cites a requirement. */
function withTests(count: number): string {
  const tests = Array.from({ length: count }, (_, n) => {
    const name = n % 100 === 0 ? "FR-001" : "adds up";
    return [`tests/${n % 200}/${n}.test.ts`, `test("${name}", () => {});\n`.repeat(20)] as const;
  });
  return repository({ ...filesOf("spec-kit"), ...Object.fromEntries(tests) });
}

function blocks(): Case[] {
  return Object.entries({ "a chain": false, "a cycle": true }).map(([shape, ring]) => {
    const check = (count: number) =>
      planlint(withTasks(count, { ring }), "check", { exits: [Number(ring)] });
    const name = `10,000 tasks in ${shape}`;
    return {
      name,
      command: check(10_000),
      against: ["1,000 tasks", check(1000)],
      withMemory: true,
    };
  });
}

function formats(): Case[] {
  const openspec = [resolve("node_modules/.bin/openspec"), "validate", "--all", "--no-interactive"];
  return [30, 300].map((count): Case => {
    const cwd = withSpecs(count);
    const against = ["`openspec validate --all`", { args: openspec, cwd }] as const;
    return { name: `check, ${count} OpenSpec specs`, command: planlint(cwd, "check"), against };
  });
}

function awkward(): Case[] {
  const checking = (name: string, files: Record<string, string>): Case => {
    const args = ["--max-old-space-size=512", CLI, "check"];
    const command = { args, cwd: repository(files), exits: [0, 1] };
    return startUp(name, command);
  };
  const past = PAST_A_LIMIT.map(
    ({ path, text }, index) => [path.replace("shop", `shop-${index}`), text] as const,
  );
  return [
    ...BELOW_THE_LIMITS.map(({ name, path, text, beside }) =>
      checking(name, { [path]: text, ...beside }),
    ),
    checking(`${past.length} files, each past a limit`, Object.fromEntries(past)),
  ];
}

export const GROUPS = {
  commands: { rounds: 31, cases: commands },
  hooks: { rounds: 31, cases: hooks },
  release: { rounds: 7, cases: release },
  memory: { rounds: 1, cases: memory },
  peers: { rounds: 5, cases: peers },
  many: { rounds: 3, cases: many },
  history: { rounds: 5, cases: history },
  code: { rounds: 9, cases: code },
  growth: { rounds: 5, cases: growth },
  shapes: { rounds: 3, cases: shapes },
  blocks: { rounds: 5, cases: blocks },
  formats: { rounds: 21, cases: formats },
  awkward: { rounds: 3, cases: awkward },
};
