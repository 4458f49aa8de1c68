import { defineRule, findCycles, groupBy, listOf, quote, showCycle } from "planlint/authoring";
import { planWith } from "../examples.ts";
import { contractOf } from "../loops.ts";
import type { Loop } from "../loops.ts";
import { inSection } from "../sections.ts";
import { sequenceOf } from "../sequence.ts";

const ALL_AT_ONCE =
  /\b(?:all|both|the)(?: \w+)? loops (?:run |are |go )?(?:in parallel|independent|concurrent)/i;

const LOOPS = "### Loop 1: index\n\n### Loop 2: query";

export const sprintLoops = defineRule({
  documents: "loop-plan",
  summary: "In a sprint plan, §4 orders every loop of §2, names no other, and has no cycle.",
  why: "A loop that has no place in the order never runs, and loops that wait on each other never start.",
  examples: {
    invalid: [
      {
        text: planWith({ 2: LOOPS, 4: "Loop 1 → Loop 3" }),
        reports: [
          "7:1-7:24 error: §4 does not sequence Loop 2.",
          '9:1-9:16 error: §4 names "Loop 3", which is not a loop of §2.',
        ],
      },
      {
        text: planWith({ 2: LOOPS, 4: "- Loop 1 runs after Loop 2.\n- Loop 2 depends on Loop 1." }),
        reports: ["10:1-10:28 error: The order has a cycle: Loop 1 → Loop 2 → Loop 1."],
      },
    ],
    valid: [
      planWith({ 2: LOOPS, 4: "Loop 1 → Loop 2" }),
      planWith({ 2: "### Loop A: index\n\n### Loop B: query", 4: "B starts once A is done." }),
    ],
  },
  create: inSection(4, (section, { document, report }) => {
    const contract = contractOf(document);
    if (!contract.isSprint) return;
    const { loops } = contract;
    const labels = loops.map(({ label }) => label);
    const { mentions, edges } = sequenceOf(section.all, contract);

    const named = new Set(mentions.map(({ loop }) => loop));
    const needsOrder = loops.length > 1 && !ALL_AT_ONCE.test(section.text);
    for (const loop of loops.filter((other) => needsOrder && !named.has(other))) {
      const message = `§4 does not sequence ${loop.label}.`;
      const hint = `Give the order, as in "${labels.slice(0, 4).join(" → ")}".`;
      report({ node: section.heading, severity: section.wordSeverity, message, hint });
    }
    const unknown = mentions.filter(({ loop }) => !loop);
    for (const [text, node] of new Map(unknown.map((each) => [each.text, each.node]))) {
      const hint = `§2 has ${listOf(labels)}.`;
      const message = `§4 names ${quote(text)}, which is not a loop of §2.`;
      report({ node, message, hint });
    }

    const byFirst = groupBy(edges, ({ first }) => first);
    const followersOf = (loop: Loop) => byFirst.get(loop)?.map(({ then }) => then) ?? [];
    for (const cycle of findCycles(loops, followersOf)) {
      const { node } =
        edges.findLast(({ first, then }) => cycle.includes(first) && cycle.includes(then)) ?? {};
      const message = `The order has a cycle: ${showCycle(cycle.map(({ label }) => label))}.`;
      report({ node, message, hint: "Drop one of these dependencies." });
    }
  }),
});
