// What a run knows of this pack before it has found one of its files.
import type { PackOutline } from "planlint/authoring";

/** OpenSpec and Kiro have a folder named specs too. */
const inFeature = (...names: string[]) => ({
  files: [...names.map((name) => `**/specs/*/${name}.md`), "!**/openspec/**", "!**/.kiro/**"],
});

export const outline = {
  name: "spec-kit",
  signs: [".specify"],
  documents: {
    spec: inFeature("spec"),
    criteria: inFeature("success-criteria", "requirements"),
    plan: inFeature("plan"),
    tasks: inFeature("tasks"),
  },
} satisfies PackOutline;
