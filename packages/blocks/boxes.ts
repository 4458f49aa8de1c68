import type { Summary } from "#kernel";

/** How many of these are ticked. Undefined where there is no box. */
export function progressOf(
  boxes: readonly ({ readonly checked: boolean } | undefined)[],
): Summary["progress"] {
  const done = boxes.filter((box) => box?.checked).length;
  return boxes.length > 0 ? { done, total: boxes.length } : undefined;
}
