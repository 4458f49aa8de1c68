// Input that makes parsers slow. The benchmark times it, and tests/limits.test.ts checks its result.
import { board, orgPlan, pactPlan } from "./documents.ts";

export interface Awkward {
  readonly name: string;
  readonly path: string;
  readonly text: string;
  /** The other files of its plan. */
  readonly beside?: Readonly<Record<string, string>>;
  /** What its one diagnostic says, where it is past a limit. */
  readonly refusal?: RegExp;
}

const PLAN = "plans/2026-03-02-shop.plan.md";
const HTML = "qstack/compound_engineering/plans/shop/plan.html";
const plan = pactPlan("shop");

function inserted(name: string, anchor: string, text: string, refusal?: RegExp): Awkward {
  return { name, path: PLAN, text: plan.replace(anchor, () => anchor + text), refusal };
}

function lines(count: number, line: (n: number) => string): string {
  return Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join("");
}

const aliases = Array.from({ length: 40 }, (_, n) => `\na${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
const LOG = "(append-only)\n\n";

export const PAST_A_LIMIT: readonly Awkward[] = [
  inserted("5 MB", LOG, "x".repeat(5e6), /larger than the limit/),
  inserted("deep quotes", LOG, `${">".repeat(50_000)}\n\n`, /nested more than/),
  inserted("deep lists", LOG, `${"- ".repeat(50_000)}a\n\n`, /nested more than/),
  inserted("many lines", LOG, "a\n\n".repeat(20_000), /20000 lines/),
  inserted("lazy lines", LOG, `- a\n${"|\n".repeat(5000)}\n`, /unindented lines/),
  inserted("underlines", LOG, "a\n===\n".repeat(5000), /underlined headings/),
  inserted("quoted lists", LOG, "> - > - > - a\n".repeat(19_000), /list and quote marks/),
  inserted("brackets", LOG, "[".repeat(1e6), /marks of markup/),
  inserted("deep YAML", "project: shop", `\ndeep: ${"[".repeat(5000)}`, /depth|nest/i),
  inserted("doubling aliases", "project: shop", `\na0: &a0 x${aliases.join("")}`, /alias/i),
  { name: "deep HTML", path: HTML, text: "<div>".repeat(100_000), refusal: /deep/ },
  {
    name: "short lines",
    path: ".gestalt/a.org",
    text: "* a\n".repeat(1e6),
    refusal: /100000 lines/,
  },
];

export const BELOW_THE_LIMITS: readonly Awkward[] = [
  inserted("2 million arrows in a log entry", "D-1: changed ", "->".repeat(2e6)),
  inserted("190,000 brackets in a log entry", "(reason: ", "[".repeat(190_000)),
  inserted("4 million dashes in a list item", LOG, `- ${"-".repeat(4e6)}x\n`),
  inserted("4,000 lines of quoted lists", LOG, `${"> - > - > - a\n".repeat(4000)}\n`),
  inserted("19,000 lines of nested lists", LOG, `${"- a\n  - b\n".repeat(9500)}\n`),
  {
    name: "99,000 broken Org headings",
    path: ".gestalt/a.org",
    text: orgPlan(1) + "* a\n".repeat(99_000),
  },
  {
    name: "90,000 HTML sheets",
    path: HTML,
    text: '<section class="sheet">a</section>'.repeat(90_000),
  },
  {
    name: "19,000 Spec Kit tasks, each needing the next 1,000",
    path: "specs/001-shop/tasks.md",
    text: lines(19_000, (n) => `- [ ] T${n + 99} [US1] Do it, depends on T${n + 100}–T${n + 1099}`),
  },
  {
    name: "a task that cites 60 million stories, in ranges",
    path: "specs/001-shop/tasks.md",
    text: `- [ ] T001 ${lines(60_000, (n) => `US${n}000–US${n}999,`).replaceAll("\n", " ")}`,
    beside: { "specs/001-shop/spec.md": "# Feature Specification: Shop\n\n### User Story 1\n" },
  },
  {
    name: "19,000 Kiro tasks with one number",
    path: ".kiro/specs/shop/tasks.md",
    text: lines(19_000, (n) => `- [x] 1.1 Do it _Requirements: ${n}.1_`),
  },
  {
    name: "19,000 OpenSpec renames",
    path: "openspec/changes/shop/specs/cart/spec.md",
    text: `## RENAMED Requirements\n${lines(19_000, (n) => `- ${n % 2 ? "FROM" : "TO"}: ### Requirement: Part ${n}`)}`,
  },
  {
    name: "9,000 Superpowers tasks",
    path: "docs/superpowers/plans/2026-03-02-shop.md",
    text: `# Shop Implementation Plan\n${lines(9000, (n) => `### Task ${n}: See Task ${n + 9000}\n- [ ] TBD`)}`,
  },
  {
    name: "a decision record with 19,000 successors",
    path: "docs/adr/0001-shop.md",
    text: `# 1. Shop\n## Status\n${lines(19_000, (n) => `Superseded by [${n}](${n}-next.md)`)}`,
  },
  {
    name: "a board of 18,000 cards in a cycle",
    path: HTML.replace("plan.html", "board-events.js"),
    text: board(18_000, { ring: true }),
  },
];
