import { defineRule } from "planlint/authoring";
import type { Problem } from "planlint/authoring";
import { planWith } from "../examples.ts";
import { isBound, settingsIn, TERMINATORS } from "../loop-settings.ts";
import type { Setting } from "../loop-settings.ts";
import { contractOf } from "../loops.ts";
import { inSection, statementsAt } from "../sections.ts";

export const terminatorBound = defineRule({
  documents: "loop-plan",
  summary: "§2 bounds the loop by time or by cost, and §3 agrees.",
  why: "An iteration cap bounds neither time nor money, and a limit of 0 means no limit.",
  examples: {
    invalid: [
      {
        text: planWith({ 2: "Terminator: `MAX_ITERATIONS=20`" }),
        reports: [
          "3:1-3:32 error: §2 sets no terminator: MAX_ITERATIONS bounds neither time nor cost.",
        ],
      },
      {
        text: planWith({
          2: "Terminator: `LOOP_TIMEOUT=2h`",
          3: "Tier: Marathon, with `LOOP_TIMEOUT=0`.",
        }),
        reports: ["7:1-7:39 error: §3 sets LOOP_TIMEOUT to 0, but §2 sets it to 7200."],
      },
    ],
    valid: [
      planWith({ 2: "Terminator: `LOOP_TIMEOUT=2h`", 3: "Tier: Heavy, with `LOOP_TIMEOUT=7200`." }),
    ],
  },
  create: inSection(2, (section, { document, report }) => {
    const { loops, shared } = contractOf(document);
    const stated = settingsIn(section.statements);
    const bounds = stated.filter(isBound);
    // A terminator may be named with its amount in words that planlint cannot read.
    const isUnread = (name: string) =>
      section.text.includes(name) && !stated.some((setting) => setting.name === name);
    const severity = TERMINATORS.some(isUnread) ? section.wordSeverity : undefined;
    if (bounds.length === 0)
      return report({ ...unbounded(section.heading, "§2", stated), severity });

    for (const loop of loops) {
      if (settingsIn([...shared, ...loop.statements]).some(isBound)) continue;
      report({ ...unbounded(loop, loop.label, settingsIn(loop.statements)), severity });
    }
    contradictions(bounds, settingsIn(statementsAt(document, 3))).forEach(report);
  }),
});

function unbounded(node: Problem["node"], where: string, stated: readonly Setting[]): Problem {
  const hint = "Set LOOP_TIMEOUT or USD_PER_RUN_CAP above 0 in §2, such as LOOP_TIMEOUT=2h.";
  const attempt = stated.find(({ name }) => TERMINATORS.includes(name));
  if (attempt) {
    const flaw = attempt.value === "0" ? "which means no limit" : "which is not an amount";
    const message = `${attempt.name} is ${attempt.value}, ${flaw}.`;
    return { node: attempt, message, hint };
  }
  const cap = stated.find(({ name }) => name === "MAX_ITERATIONS");
  const remark = cap ? ": MAX_ITERATIONS bounds neither time nor cost" : "";
  return { node: cap ?? node, message: `${where} sets no terminator${remark}.`, hint };
}

/** §3 may quote a tier's default beside its own value, so one value that agrees is enough. */
function contradictions(bounds: readonly Setting[], later: readonly Setting[]): Problem[] {
  return TERMINATORS.flatMap((name) => {
    const agreed = bounds.filter((bound) => bound.name === name).map(({ value }) => value);
    const given = later.filter(
      (setting) => setting.name === name && /^(?:[\d.]+|unlimited|none|off)$/i.test(setting.value),
    );
    const [other] = given;
    if (!other || agreed.length === 0 || given.some(({ value }) => agreed.includes(value)))
      return [];
    const message = `§3 sets ${name} to ${other.value}, but §2 sets it to ${agreed[0] ?? ""}.`;
    return [{ node: other, message, hint: "Give it the same value in both." }];
  });
}
