import type { Example } from "#kernel";

// A small Spec Kit feature that is under way, for the examples of the rules that compare its versions.

export const TASKS = "specs/001-cart/tasks.md";
export const SPEC = "specs/001-cart/spec.md";

export const tasks = `- [x] T001 Store the cart
- [ ] T002 Show the total in src/total.ts (FR-001)
- [ ] T003 Refuse a coupon that has expired
`;

/** An example in which one piece of the tasks is replaced. */
export function changed(from: string | RegExp, to: string, before = tasks): Example {
  return { path: TASKS, before, text: before.replace(from, to) };
}
