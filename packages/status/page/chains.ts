import type { PlanStatus } from "../status.ts";

/** Each line of plans that replaced one another, as paths, the oldest first. */
export function chainsOf(plans: readonly PlanStatus[]): string[][] {
  const links = plans.flatMap(({ path, replaces, supersededBy }) => [
    ...(supersededBy ? [[path, supersededBy] as const] : []),
    ...replaces.map((old) => [old, path] as const),
  ]);
  const successors = new Map(links);
  const newer = new Set(successors.values());
  // Starting from the oldest gives whole chains. What is then left over goes in a circle.
  const starts = [...successors.keys()].sort((a, b) => Number(newer.has(a)) - Number(newer.has(b)));

  const seen = new Set<string>();
  return starts.flatMap((start) => {
    const chain: string[] = [];
    let at: string | undefined = start;
    for (; at !== undefined && !seen.has(at); at = successors.get(at)) {
      chain.push(at);
      seen.add(at);
    }
    if (chain.length === 0) return [];
    // A line that joins another ends at the plan that replaces both.
    return [at === undefined || chain.includes(at) ? chain : [...chain, at]];
  });
}
