// Shapes of input that could take quadratic time, each grown tenfold in a plan of every pack.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { DATE, pactPlan } from "./documents.ts";

type Files = Readonly<Record<string, string>>;

/** For each pack, its fixture, and the Markdown or Org file in it that grows. */
const HOSTS = {
  "plan-pact": ["agent-team", "plans/2026-03-02-search.plan.md"],
  "org-plan": ["agent-team", ".gestalt/search.org"],
  "loop-plan": ["loop-plan", "loops/flaky-tests/LOOP_PLAN.md"],
  "optim-plans": ["optim-plans", "docs/optim-plans/2026-03-09-quiet-flag/PLAN_v1.md"],
  qstack: ["qstack", "qstack/compound_engineering/plans/offline-sync/execution.md"],
  "spec-kit": ["spec-kit", "specs/001-export/tasks.md"],
  kiro: ["kiro", ".kiro/specs/reminders/tasks.md"],
  openspec: ["openspec", "openspec/changes/partial-refunds/tasks.md"],
  superpowers: ["superpowers", "docs/superpowers/plans/2026-03-02-vat.md"],
  adr: ["adr", "docs/adr/0002-use-postgres.md"],
} as const;

function times(count: number, make: (n: number) => string): string[] {
  return Array.from({ length: count }, (_, index) => make(index + 1));
}

const SHAPES = {
  "a code fence of 15,000 lines": (scale: number, isOrg: boolean) => {
    const code = times(1500 * scale, (n) => `    const value${n} = compute(${n});\n`).join("");
    return isOrg ? `#+begin_src ts\n${code}#+end_src\n` : `\`\`\`ts\n${code}\`\`\`\n`;
  },
  "a list indented 1,000 deep": (scale: number) =>
    times(100 * scale, (n) => `${"  ".repeat(n - 1)}- a\n`).join(""),
};

export function filesOf(fixture: string): Files {
  const root = join("fixtures", fixture);
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(root, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(root, path), "utf8")]));
}

/** The packs in which one plan supersedes another. Each gives a chain of that many. */
const CHAINS = {
  adr: (count: number) =>
    times(count, String).map((name, at) => {
      const status = at + 1 < count ? `Superseded by [${at + 2}](${at + 2}-a.md)` : "Accepted";
      const note = at > 0 ? `\n\nSupersedes [${at}](${at}-a.md)` : "";
      return [`docs/adr/${name}-a.md`, `# ${name}. A\n\n## Status\n\n${status}${note}\n`] as const;
    }),
  "plan-pact": (count: number) =>
    times(count, (n) => `${DATE}-topic-${n}.plan.md`).map((name, at, all) => {
      const text = pactPlan(`topic-${at + 1}`)
        .replace(
          /^supersedes: .*/m,
          `supersedes: ${at > 0 ? `plans/${all[at - 1] ?? ""}` : "null"}`,
        )
        .replace(/^status: .*/m, (line) => (at + 1 < count ? "status: superseded" : line));
      return [`plans/${name}`, text] as const;
    }),
};

/** Each gives a repository's files, at the scale 1 or 10. */
export const GROWING: readonly (readonly [name: string, files: (scale: number) => Files])[] = [
  ...Object.entries(SHAPES).flatMap(([shape, textOf]) =>
    Object.entries(HOSTS).map(([pack, [fixture, path]]) => {
      const grown = (scale: number) => {
        const files = filesOf(fixture);
        return { ...files, [path]: `${files[path] ?? ""}\n${textOf(scale, pack === "org-plan")}` };
      };
      return [`${pack}, ${shape}`, grown] as const;
    }),
  ),
  ...Object.entries(CHAINS).map(
    ([pack, chain]) =>
      [
        `${pack}, a chain of 2,000 superseded`,
        (scale: number) => Object.fromEntries(chain(200 * scale)),
      ] as const,
  ),
];
