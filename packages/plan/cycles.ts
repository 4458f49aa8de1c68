import { memoize } from "#kernel";
import type { Document, Workspace } from "#kernel";

/**
 * One cycle from each group of nodes that lead to each other, as the nodes along it. It uses no recursion, so a chain
 * of any length is safe.
 */
export function findCycles<Key>(nodes: Iterable<Key>, next: (node: Key) => Iterable<Key>): Key[][] {
  const cycles: Key[][] = [];
  const finished = new Set<Key>();
  const path: { node: Key; rest: Iterator<Key> }[] = [];
  const depthOf = new Map<Key, number>();
  /** The part of the path up to here is in a reported cycle, or leads into one. */
  let reportedTo = -1;

  const enter = (node: Key) => {
    depthOf.set(node, path.length);
    path.push({ node, rest: next(node)[Symbol.iterator]() });
  };
  for (const start of nodes) {
    if (!finished.has(start)) enter(start);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const step = top.rest.next();
      const depth = step.done ? undefined : depthOf.get(step.value);
      if (step.done) {
        finished.add(top.node);
        depthOf.delete(top.node);
        path.pop();
        reportedTo = Math.min(reportedTo, path.length - 1);
      } else if (depth === undefined) {
        if (!finished.has(step.value)) enter(step.value);
      } else if (depth > reportedTo) {
        cycles.push(path.slice(depth).map(({ node }) => node));
        reportedTo = path.length - 1;
      }
    }
  }
  return cycles;
}

const LONGEST_SHOWN = 20;

/** `A → B → A`. A long cycle is shown by its start. */
export function showCycle(names: readonly string[]): string {
  const rest = names.length > LONGEST_SHOWN ? ["…"] : [];
  return [...names.slice(0, LONGEST_SHOWN), ...rest, ...names.slice(0, 1)].join(" → ");
}

/**
 * Makes a test for whether a document leads back to itself, as through "supersedes".
 * A long chain is walked once for a workspace.
 * @param next The path that a document links to.
 */
export function cycleTest(next: (workspace: Workspace, document: Document) => string | undefined) {
  const verdictsOf = memoize<Workspace, Map<string, boolean>>(() => new Map());
  return (workspace: Workspace, start: Document): boolean => {
    const verdicts = verdictsOf(workspace);
    const chain = new Map<string, number>();
    let current: Document | undefined = start;
    while (current && !verdicts.has(current.path) && !chain.has(current.path)) {
      chain.set(current.path, chain.size);
      const path: string | undefined = next(workspace, current);
      current = path === undefined ? undefined : workspace.document(path);
    }
    const cycleStart = chain.get(current?.path ?? "") ?? Infinity;
    for (const [path, index] of chain) verdicts.set(path, index >= cycleStart);
    return verdicts.get(start.path) ?? false;
  };
}
