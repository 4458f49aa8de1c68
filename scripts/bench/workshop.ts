// The scratch repositories and the peers that the benchmark runs on.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { cached } from "../../packages/kernel/memoize.ts";
import { board, DATE, pactPlan } from "./documents.ts";
import { filesOf } from "./shapes.ts";

export const CLI = resolve("dist/cli.cjs");
export const FIRST_PLAN = `plans/${DATE}-topic-1.plan.md`;
const RELEASE = "f13f053";
const PEERS = { rumdl: "0.2.75", "markdownlint-cli2": "0.20.0" };

const top = mkdtempSync(join(tmpdir(), "planlint-bench-"));
const made = new Map<string, string>();
process.on("exit", () => rmSync(top, { recursive: true, force: true }));

function inFolder(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

/** A Git repository with these files committed. */
export function repository(files: Readonly<Record<string, string>>): string {
  const folder = mkdtempSync(join(top, "repository-"));
  for (const [path, text] of Object.entries({ ".gitignore": ".gestalt/\n", ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
  for (const step of ["init", "add --all", "commit --quiet --allow-empty --message=plans"]) {
    inFolder(folder, "git", ...identity, "-c", "gc.auto=0", ...step.split(" "));
  }
  return folder;
}

export function withPlans(count: number): string {
  return cached(made, `${count} plans`, () => {
    const topics = Array.from({ length: count }, (_, index) => `topic-${index + 1}`);
    const plans = topics.map(
      (topic) => [`plans/${DATE}-${topic}.plan.md`, pactPlan(topic)] as const,
    );
    return repository(Object.fromEntries(plans));
  });
}

/** Copies of the plan in fixtures/spec-kit, which is a folder of three short files. */
export function withFeatures(count: number): string {
  const files = ["spec.md", "plan.md", "tasks.md"].flatMap((name) => {
    const text = readFileSync(`fixtures/spec-kit/specs/001-export/${name}`, "utf8");
    return Array.from(
      { length: count },
      (_, n) => [`specs/${n + 1}-export/${name}`, text] as const,
    );
  });
  return repository(Object.fromEntries(files));
}

export function withBoard(...args: Parameters<typeof board>): string {
  const plan = "qstack/compound_engineering/plans/offline-sync";
  const folder = repository({ [`${plan}/board-events.js`]: board(...args) });
  cpSync(`fixtures/qstack/${plan}/plan.html`, join(folder, plan, "plan.html"));
  return folder;
}

/** One plan of the pack in fixtures/blocks, with ten tasks to a requirement, each needing the one before. */
export function withTasks(count: number, { ring = false } = {}): string {
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  const needs = (n: number) => (n > 1 || ring ? `, depends on T${n > 1 ? n - 1 : count}` : "");
  const list = (line: (n: number) => string, every = 1) =>
    numbers
      .slice(0, count / every)
      .map((n) => `- ${line(n)}\n`)
      .join("");
  return repository({
    ".planlintrc.yaml": `plugins: [${resolve("fixtures/blocks/feature.yaml")}]\n`,
    "features/001-a/spec.md": `**Status**: Draft\n\n## Requirements\n\n${list((n) => `**FR-${n}**: It works.`, 10)}`,
    "features/001-a/tasks.md": list(
      (n) => `[ ] T${n} Edit \`src/${n}.ts\` (FR-${Math.ceil(n / 10)})${needs(n)}`,
    ),
  });
}

/** Copies of the main spec in fixtures/openspec. */
export function withSpecs(count: number): string {
  const text = readFileSync("fixtures/openspec/openspec/specs/refunds/spec.md", "utf8");
  const [head = "", requirement = ""] = text.split(/(?=^### )/m);
  const body = Array.from({ length: 10 }, (_, n) => requirement.replace("invoice", `invoice ${n}`));
  const paths = Array.from({ length: count }, (_, n) => `openspec/specs/part-${n}/spec.md`);
  return repository(Object.fromEntries(paths.map((path) => [path, head + body.join("\n")])));
}

/** An optim-plans run whose log has this many sources recorded. */
export function withRun(sources: number): string {
  const folder = repository({});
  const call = (line: string) => {
    const reply = inFolder(folder, process.execPath, CLI, "optim-plans", ...line.split(" "));
    return JSON.parse(reply) as Record<"run_id" | "nonce", string>;
  };
  const { run_id, nonce } = call("init --topic shop --plan-level big-plan");
  call(`answer --nonce ${nonce} --choice en`);
  call("record-research --stage brainstorming --source https://example.com/0");

  const log = join(folder, ".git/optim-plans/runs", run_id, "events.jsonl");
  const lines = readFileSync(log, "utf8").trimEnd().split("\n");
  const last = JSON.parse(lines.at(-1) ?? "") as { seq: number };
  for (let n = 1; n < sources; n++) lines.push(JSON.stringify({ ...last, seq: last.seq + n }));
  writeFileSync(log, `${lines.join("\n")}\n`);
  return folder;
}

/** The command line of the last release, against which a change can be timed. */
export function releasedCli(): string {
  const folder = mkdtempSync(join(top, "release-"));
  inFolder(".", "git", "clone", "--quiet", ".", folder);
  inFolder(folder, "git", "checkout", "--quiet", RELEASE);
  inFolder(folder, "npm", "ci");
  return join(folder, "dist/cli.cjs");
}

export function executable(): string {
  inFolder(".", "npx", "tsx", "scripts/build/standalone.ts");
  return resolve("build/planlint");
}

/** Copies would otherwise all own the same files, and all supersede the same record. */
function apart(text: string, n: number): string {
  return text
    .replaceAll("src/", `src/${n}/`)
    .replace(/^# 2\./, `# ${n}.`)
    .replace(/^Supersedes .*/m, "");
}

/** Copies of the first plan of a fixture. The pattern matches its name in a path, and the function gives that of each copy. */
export function withCopies(
  fixture: string,
  count: number,
  [from, to]: readonly [RegExp, (n: number) => string],
): string {
  const files = Object.entries(filesOf(fixture)).flatMap(([path, text]) =>
    path.search(from) !== -1
      ? Array.from(
          { length: count },
          (_, n) => [path.replace(from, to(n + 1)), apart(text, n + 1)] as const,
        )
      : [],
  );
  return repository(Object.fromEntries(files));
}

/** The peers are installed for the run, so that nobody else has to download them. */
export function peer(name: keyof typeof PEERS): string {
  const folder = mkdtempSync(join(top, "peer-"));
  inFolder(folder, "npm", "install", "--prefix", folder, `${name}@${PEERS[name]}`);
  // rumdl's launcher starts Node first, which would flatter planlint.
  const native = `node_modules/@rumdl/cli-${process.platform}-${process.arch}/rumdl`;
  return join(folder, name === "rumdl" ? native : `node_modules/.bin/${name}`);
}

/**
 * `count` plans, and as many commits after the tag `start`, each of which logs a decision in one.
 * Every twentieth is made on a branch and merged.
 */
export function withHistory(count: number, changed = count): string {
  const pathOf = (n: number) => `plans/${DATE}-topic-${n}.plan.md`;
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  const texts = new Map(numbers.map((n) => [pathOf(n), pactPlan(`topic-${n}`)]));
  const folder = repository(Object.fromEntries(texts));
  inFolder(folder, "git", "tag", "start");

  const commit = (mark: number, parents: string, change: string) =>
    `commit refs/heads/work\nmark :${mark}\ncommitter bench <bench@example.com> ${mark} +0000\ndata 0\n${parents}${change}\n`;
  let change = "";
  const stream = numbers.map((n) => {
    const from = (back: number) => (n > back ? `:${n - back}` : "refs/tags/start");
    if (n % 20 === 0) return commit(n, `from ${from(2)}\nmerge ${from(1)}\n`, change);
    const path = pathOf((n % changed) + 1);
    const last = texts.get(path)?.trimEnd().split("\n").at(-1) ?? "";
    const text = `${texts.get(path) ?? ""}${last.replace(/: .*? (?:.* -> )?(.*) \(reason.*/, `: confirmed $1 (reason: run ${n})`)}\n`;
    texts.set(path, text);
    change = `M 644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}`;
    return commit(n, `from ${from(n % 20 === 19 ? 2 : 1)}\n`, change);
  });
  execFileSync("git", ["fast-import", "--quiet"], { cwd: folder, input: stream.join("") });
  inFolder(folder, "git", "checkout", "--quiet", "work");
  return folder;
}
