import type { Config } from "planlint/authoring";

/** These five packs, and never more. Other tools use the same file names, so each pack claims only what it recognises. */
export const auto: Config = {
  detect: ["plan-pact", "org-plan", "loop-plan", "optim-plans", "qstack"],
};
