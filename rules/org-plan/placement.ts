import type { Problem } from "planlint/authoring";
import { propertiesOf } from "./model.ts";
import type { OrgItem } from "./model.ts";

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
