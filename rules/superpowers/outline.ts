// What a run knows of this pack before it has found one of its files.
import type { PackOutline } from "planlint/authoring";

export const outline = {
  name: "superpowers",
  signs: ["docs/superpowers"],
  documents: {
    plan: { files: ["**/docs/superpowers/plans/*.md", "**/docs/plans/*.md", "!**/README.md"] },
  },
} satisfies PackOutline;
