// What a run knows of this pack before it has found one of its files.
import type { PackOutline } from "planlint/authoring";

export const outline = {
  name: "org-plan",
  settings: {},
  documents: { plan: { files: [".gestalt/**/*.org", "**/*.org"] } },
} satisfies PackOutline;
