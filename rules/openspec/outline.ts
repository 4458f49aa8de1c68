// What a run knows of this pack before it has found one of its files.
import type { PackOutline } from "planlint/authoring";

const CHANGES = "**/openspec/changes";
const HIDDEN = "!**/openspec/**/.*/**";

const inChange = (name: string) => ({
  files: [`${CHANGES}/*/${name}`, `!${CHANGES}/archive/**`, HIDDEN],
});

export const outline = {
  name: "openspec",
  signs: ["openspec"],
  documents: {
    proposal: inChange("proposal.md"),
    design: inChange("design.md"),
    tasks: inChange("tasks.md"),
    delta: inChange("specs/*/**/spec.md"),
    spec: { files: ["**/openspec/specs/*/**/spec.md", HIDDEN] },
    nested: {
      files: [
        `${CHANGES}/*/*/proposal.md`,
        `!${CHANGES}/archive/**`,
        `!${CHANGES}/*/specs/**`,
        HIDDEN,
      ],
    },
    archived: {
      files: ["proposal.md", "design.md", "tasks.md"].map((name) => `${CHANGES}/archive/*/${name}`),
    },
  },
} satisfies PackOutline;
