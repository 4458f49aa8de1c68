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
