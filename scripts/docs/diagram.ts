import { guardsOf, nextStates, statesOf } from "#plan";
import type { Lifecycle } from "../../packages/kernel/pack/lifecycle.ts";

/** A Mermaid state diagram. States get numbers, since a Mermaid ID cannot hold a hyphen. */
export function diagram(lifecycle: Lifecycle): string {
  const states = statesOf(lifecycle);
  const idOf = (state: string) => `s${states.indexOf(state)}`;
  const steps = states.flatMap((from) => {
    const next = nextStates(lifecycle, from);
    if (next.length === 0) return [`${idOf(from)} --> [*]`];
    return next.map((to) => {
      const conditions = guardsOf(lifecycle, from, to).flatMap(({ human, requires }) =>
        [human ? "by a human" : [], requires ?? []].flat(),
      );
      return `${idOf(from)} --> ${idOf(to)}${conditions.length > 0 ? `: ${conditions.join(", ")}` : ""}`;
    });
  });
  const names = states.map((state) => `state "${state}" as ${idOf(state)}`);
  const lines = ["direction LR", ...names, `[*] --> ${idOf(lifecycle.initial)}`, ...steps];
  return `\`\`\`mermaid\nstateDiagram-v2\n${lines.map((line) => `  ${line}\n`).join("")}\`\`\``;
}
