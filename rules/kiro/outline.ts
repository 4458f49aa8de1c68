// What a run knows of this pack before it has found one of its files.
import type { PackOutline } from "planlint/authoring";

const inSpec = (...names: string[]) => ({
  files: names.map((name) => `**/.kiro/specs/*/${name}.md`),
});

export const outline = {
  name: "kiro",
  signs: [".kiro"],
  documents: {
    requirements: inSpec("requirements", "bugfix"),
    design: inSpec("design"),
    tasks: inSpec("tasks"),
  },
} satisfies PackOutline;
