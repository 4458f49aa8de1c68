import type { PlanStatus } from "../status/status.ts";

/** Each line of plans that replaced one another, as paths, the oldest first. */
export function chainsOf(plans: readonly PlanStatus[]): string[][] {
  const predecessors = new Map(
    plans.flatMap(({ path, supersedes, supersededBy }) => [
      ...(supersededBy ? [[supersededBy, path] as const] : []),
      ...(supersedes ? [[path, supersedes] as const] : []),
    ]),
  );
  const replaced = new Set(predecessors.values());
  // Starting from the newest gives whole chains. What is then left over goes in a circle.
  const starts = [...predecessors.keys()].sort(
    (a, b) => Number(replaced.has(a)) - Number(replaced.has(b)),
  );

  const seen = new Set<string>();
  return starts.flatMap((start) => {
    if (seen.has(start)) return [];
    const chain = new Set<string>();
    for (let at: string | undefined = start; at && !chain.has(at); at = predecessors.get(at)) {
      chain.add(at);
      seen.add(at);
    }
    return [[...chain].reverse()];
  });
}
