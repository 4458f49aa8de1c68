import type { Config } from "planlint/authoring";

/** Every built-in pack, by detection. It applies where no pack is named, and grows with planlint. */
export const all: Config = {
  // Of two packs that recognise a file, the later one takes it.
  detect: [
    ...["checklist", "spec-kit", "kiro", "openspec", "superpowers", "adr"],
    ...["plan-pact", "org-plan", "loop-plan", "optim-plans", "qstack"],
  ],
};
