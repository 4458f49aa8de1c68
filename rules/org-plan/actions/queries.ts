// The original script's read-only commands. Scripts parse this output, so it is the same to the byte.
import { defineAction, UsageError } from "planlint/authoring";
import { awaitsReview, fieldOf, isReviewed, STATES, valueOf } from "../model.ts";
import type { OrgItem } from "../model.ts";
import { activeAmong, commandsIn, nextActionOf } from "../progress.ts";
import { describeItem, id, openItem, openPlan, operand, plan, query } from "./open.ts";

/** The original script leaves out the level of a milestone, and puts the state where Org has the priority. */
function lineOf({ level, id: name = "", state = "TODO", title }: OrgItem): string {
  return `${level === 1 ? "" : level} ${name} [#${state}] ${title}\n`;
}

export const validate = query("check a plan's content; silent when it is valid", ({ file }) => ({
  result: { path: file, valid: true },
}));

export const next = defineAction({
  summary: "print the item that is next",
  readOnly: true,
  args: { plan, kind: { ...operand, enum: ["l1", "l2", "review", "implement"] } },
  run(context) {
    const { milestones } = openPlan(context);
    const l1 = activeAmong(milestones);
    const l2 = activeAmong(l1?.steps);
    const candidates = { l1, l2, review: milestones.find(awaitsReview), implement: l2 ?? l1 };
    const item = candidates[context.args.kind];
    if (!item) return { result: { item: null }, negative: true };
    return { result: { item: describeItem(item) }, text: lineOf(item) };
  },
});

export const summary = query("count the items in each state", ({ items, milestones }) => {
  const [l1, l2] = [tally(milestones), tally(items.filter(({ level }) => level === 2))];
  const reviewed = milestones.filter(isReviewed).length;
  const review = { REVIEWED: reviewed, UNREVIEWED: milestones.length - reviewed };
  const current = activeAmong(milestones);
  const currentLine = current ? `current ${lineOf(current)}` : "";
  return {
    result: { l1, l2, review, current: current ? describeItem(current) : null },
    text: countLines("L1", l1) + countLines("L2", l2) + currentLine + countLines("L1", review),
  };
});

function tally(items: readonly OrgItem[]): Record<string, number> {
  const amountIn = (wanted: string) => items.filter(({ state }) => state === wanted).length;
  return Object.fromEntries(STATES.map((state) => [state, amountIn(state)]));
}

function countLines(label: string, counts: Record<string, number>): string {
  const lines = Object.entries(counts).map(([name, amount]) => `${label} ${name}=${amount}\n`);
  return lines.join("");
}

export const describe = defineAction({
  summary: "print one item",
  readOnly: true,
  args: { plan, id },
  run(context) {
    const { opened, item } = openItem(context);
    if (item.level === 2) {
      const why = fieldOf(item, "Why");
      return { result: { ...describeItem(item), why }, text: `L2 ${item.title}\nWhy: ${why}\n` };
    }
    const [goal, skills = ""] = [fieldOf(item, "Goal"), valueOf(item, "SKILLS")];
    const place = `${opened.milestones.indexOf(item) + 1}/${opened.milestones.length}`;
    return {
      result: { ...describeItem(item), goal, skills: skills.split(" ") },
      text: `L1 ${place} ${item.title}\nGoal: ${goal}\nSkills: ${skills}\n`,
    };
  },
});

export const nextAction = query(
  "print the one legal next step, with its executor, skills and command",
  (opened) => {
    const result = nextActionOf(opened);
    const lines = [
      result.instruction,
      `Executor: ${result.executor}`,
      result.skills.length > 0 ? `Skills: ${result.skills.join(" ")}` : [],
      result.command ? `Command: ${result.command}` : [],
    ];
    return { result, text: `${lines.flat().join("\n")}\n`, commands: commandsIn(opened, result) };
  },
);

/** Stands in for the original script's commands that set up agents, so that a script calling one is told why. */
export const leftToHost = defineAction({
  summary: "not provided: spawning and supervising agents is the agent host's job",
  hidden: true,
  readOnly: true,
  args: { ignored: { type: "array", positional: true } },
  run() {
    throw new UsageError(
      "Spawning and supervising agents belongs to the agent host, not to planlint.",
    );
  },
});
