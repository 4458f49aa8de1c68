import { objection } from "planlint/authoring";
import type { Lifecycle, Line, Node, Problem } from "planlint/authoring";
import { MEASUREMENTS } from "./measurements.ts";

declare global {
  interface PlanlintNodes {
    Milestone: OrgItem;
    Step: OrgItem;
  }
}

export const STATES = ["TODO", "WIP", "DONE"] as const;
export type State = (typeof STATES)[number];

/** The protocol's original script knows none of these rules, so its plans keep working. */
export const IGNORED_BY_ACTIONS = [
  "location",
  "untracked",
  "implicit-baseline",
  "reviewed-is-done",
  "known-skills",
].map((rule) => `org-plan/${rule}`);

/** All that a drawer may hold, in the order in which they are written. */
export const PROPERTY_KEYS: readonly string[] = ["ID", "SKILLS", "REVIEW_STATUS", ...MEASUREMENTS];

/** A `#+KEYWORD: value` line, or a `:KEY: value` line of a drawer. */
export interface Property extends Node {
  /** In upper case. */
  readonly key: string;
  readonly value: Line;
}

export interface Drawer {
  readonly opener: Line;
  readonly closer: Line | undefined;
  readonly properties: readonly Property[];
  /** Lines that are not properties. */
  readonly strays: readonly Line[];
}

/** `- Goal :: text`, or one of its older spellings. As a node, it is its first line. */
export interface Field extends Node {
  readonly name: string;
  /** With its wrapped lines joined. */
  readonly value: string;
  readonly spelling: "current" | "older" | "property";
  /** The marker, the name and the colons. */
  readonly label: Line;
}

/** A milestone (L1) or a step (L2). As a node, it is its heading. */
export interface OrgItem extends Node {
  readonly level: number;
  /** Undefined where the heading has no known state. */
  readonly state: State | undefined;
  /** The word that stands where the state belongs. */
  readonly stateWord: Line | undefined;
  readonly priority: Line | undefined;
  /** As typed, which is how the `org-plan` commands print it. */
  readonly title: string;
  /** The title without its tags and statistics cookies. */
  readonly plainTitle: string;
  readonly id: string | undefined;
  /** `L2` for the second milestone, `L2.1` for its first step. */
  readonly position: string;
  readonly parent: OrgItem | undefined;
  readonly steps: readonly OrgItem[];
  /** Those of all its drawers. */
  readonly properties: readonly Property[];
  readonly drawers: readonly Drawer[];
  readonly fields: readonly Field[];
  /** The reason in its field `- Dropped ::`. Such an item is passed over, whatever its state. */
  readonly dropped: string | undefined;
  /** The heading and the lines up to the next one. */
  readonly block: Node;
}

export interface OrgPlan {
  readonly keywords: readonly Property[];
  /** Every heading, at any depth. */
  readonly headings: readonly OrgItem[];
  /** Milestones and steps, in file order. */
  readonly items: readonly OrgItem[];
  readonly milestones: readonly OrgItem[];
  readonly comments: readonly Line[];
}

export function propertiesOf(item: OrgItem, key: string): Property[] {
  return item.properties.filter((entry) => entry.key === key);
}

export function valueOf(item: OrgItem, key: string): string | undefined {
  return propertiesOf(item, key)[0]?.value.text;
}

export function fieldOf(item: OrgItem, name: string): string {
  return item.fields.findLast((field) => field.name === name)?.value ?? "";
}

export function requiredFields({ level }: Pick<OrgItem, "level">): readonly string[] {
  return level === 1 ? ["Effort", "Goal", "Notes"] : ["Why", "Change", "Tests", "Done when"];
}

export function isReviewed(item: OrgItem): boolean {
  return valueOf(item, "REVIEW_STATUS") === "REVIEWED";
}

export function awaitsReview(item: OrgItem): boolean {
  return item.level === 1 && item.state === "DONE" && !isReviewed(item);
}

/** A milestone's changes stay uncommitted from its start until its review. */
export function isInFlight(milestone: OrgItem): boolean {
  return milestone.state === "WIP" || awaitsReview(milestone);
}

export function isWip({ state, dropped }: OrgItem): boolean {
  return state === "WIP" && !dropped;
}

/** Another item of the same level that is WIP. */
export function otherWip(item: OrgItem, { items }: OrgPlan): OrgItem | undefined {
  return items.find((other) => other !== item && other.level === item.level && isWip(other));
}

/** `milestone "Cache reads"`, for a message. */
export function describe({ level, title }: OrgItem): string {
  const short = title.length > 60 ? `${title.slice(0, 60)}…` : title;
  return `${level === 1 ? "milestone" : "step"} "${short}"`;
}

/** The surplus copies of a property that a milestone has once, and a step never. */
export function surplus(item: OrgItem, key: string): Problem[] {
  const onMilestone = item.level === 1;
  return propertiesOf(item, key)
    .slice(onMilestone ? 1 : 0)
    .map((node) => ({
      node,
      message: `The ${describe(item)} has ${onMilestone ? "a second" : "a"} :${key}: property.`,
      hint: onMilestone ? "Keep one." : "Delete it. Only a milestone has one.",
    }));
}

export const ITEM_LIFECYCLE: Lifecycle<OrgItem> = {
  initial: "TODO",
  transitions: { TODO: ["WIP"], WIP: ["DONE"] },
  guards: {
    WIP: {
      requires: "its milestone is WIP",
      holds: ({ parent }) => !parent || parent.state === "WIP",
    },
    DONE: {
      requires: "every step is DONE",
      holds: ({ steps }) => steps.every(({ state, dropped }) => state === "DONE" || dropped),
    },
  },
};

export const REVIEW_LIFECYCLE: Lifecycle<OrgItem> = {
  initial: "UNREVIEWED",
  transitions: { UNREVIEWED: ["REVIEWED"], REVIEWED: ["UNREVIEWED"] },
  guards: {
    REVIEWED: { requires: "the milestone is DONE", holds: ({ state }) => state === "DONE" },
  },
};

/** Why a milestone cannot become REVIEWED. */
export function reviewObjection(subject: OrgItem): string | undefined {
  return objection(REVIEW_LIFECYCLE, { from: "UNREVIEWED", to: "REVIEWED", subject });
}
