// Valid documents of any size, the same on every run.
const VOCABULARY =
  `account basket batch browser bucket client cursor draft event filter folder invoice
  journal ledger mirror notice order packet payment profile query report route search signal stream
  a and as at by for from into is once so that the then until accepts copies drops holds sends`.split(
    /\s+/,
  );

let state = 1;

function below(limit: number): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return (state >>> 8) % limit;
}

function repeat(count: number, make: (number: number) => string, between = "\n"): string {
  return Array.from({ length: count }, (_, index) => make(index + 1)).join(between);
}

const word = () => VOCABULARY[below(VOCABULARY.length)] ?? "";
const words = (count: number) => repeat(count, word, " ");

function sentence(): string {
  const marked = [`\`lib/${word()}/${word()}.ts\``, `**${words(2)}**`][below(2)] ?? "";
  return `Each ${words(4 + below(5))} ${marked} ${words(3 + below(4))}.`;
}

const paragraphs = (count: number) => repeat(count, () => repeat(4, sentence), "\n\n");
const items = (count: number, marker: string) => repeat(count, () => `${marker} ${sentence()}`);

export const DATE = "2026-03-02";

/** About 8 KB as it stands. `prose` and `decisions` multiply those parts. */
export function pactPlan(topic: string, { prose = 1, decisions = 1 } = {}): string {
  const row = (n: number) => `| D-${n} | choice ${n} | 0 | OPEN | codex | ${DATE} |`;
  const entry = (n: number) =>
    `- ${DATE} codex D-${n}: changed none -> choice ${n} (reason: ${words(6)})`;
  const sections = {
    Inspiration: paragraphs(prose),
    "Problem Summary": paragraphs(3 * prose),
    Goals: items(6 * prose, "-"),
    "Decision / Approach": `${paragraphs(3 * prose)}\n\n\`\`\`ts\n${repeat(12, () => `await ${word()}(${word()});`)}\n\`\`\``,
    "Implementation Plan": repeat(3 * prose, (n) => `### Stage ${n}\n\n${items(6, "1.")}`, "\n\n"),
    "Acceptance Criteria": items(6 * prose, "- [ ]"),
    "Open Questions": items(3 * prose, "-"),
    "Decision Register": `| ID | Current Choice | Flip Count | Status | Last Editor | Last Updated |
| --- | --- | ---: | --- | --- | --- |\n${repeat(8 * decisions, row)}`,
    "Decision Log (append-only)": repeat(8 * decisions, entry),
  };
  const body = Object.entries(sections).map(([title, text]) => `## ${title}\n\n${text}\n`);
  return `---
title: Plan for ${topic}
type: plan
date: ${DATE}
topic: ${topic}
status: active
authors:
  - codex
project: shop
supersedes: null
superseded_by: null
reviewed_by: []
---

# Plan for ${topic}

${body.join("\n")}`;
}

/** Each milestone has four steps. */
export function orgPlan(milestones: number): string {
  const fields = (...names: string[]) =>
    names.map((name) => `- ${name} :: ${sentence()}\n`).join("");
  const step = (id: string) =>
    `** TODO [#B] Step ${id}\n:PROPERTIES:\n:ID: s-${id}\n:END:\n${fields("Why", "Change", "Tests", "Done when")}`;
  const milestone = (n: number) => `* TODO [#A] Milestone ${n}
:PROPERTIES:
:ID: m-${n}
:SKILLS: $testing
:REVIEW_STATUS: UNREVIEWED
:END:
- Effort :: Small
${fields("Goal", "Notes")}
${repeat(4, (k) => step(`${n}-${k}`))}`;
  return `#+TITLE: Shop\n#+SUBTITLE: All of it\n#+DATE: ${DATE}\n#+KEYWORDS: shop\n\n${repeat(milestones, milestone)}`;
}

/** Each card waits for the one before it. In a `ring`, the first waits for the last. */
export function board(cards: number, { ring = false } = {}): string {
  const line = (event: object) => `qstackBoardEvent(${JSON.stringify(event)});`;
  const signed = { ts: `${DATE}T09:00:00Z`, actor: "codex", epic: "E1" };
  const card = (n: number) => {
    const depends_on = n > 1 ? [`T-${n - 1}`] : ring ? [`T-${cards}`] : [];
    const details = {
      title: words(4),
      points: 1,
      refs: ["1.1"],
      files: [`lib/${n}.ts`],
      depends_on,
    };
    return line({ ...signed, event: "created", card: `T-${n}`, ...details });
  };
  const head = [
    line({ event: "board", format: 1 }),
    line({ ...signed, event: "epic", title: "Shop" }),
  ];
  return `${head.join("\n")}\n${repeat(cards, card)}\n`;
}
