// What a run knows of this pack before it has found one of its files.
import { posix } from "node:path";
import { escapeGlob } from "planlint/authoring";
import type { PackOutline, Settings } from "planlint/authoring";
import { foldersOf, SETTINGS } from "./settings.ts";

const DATE = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]";
const NOT_PLANS = ["README.md", "Readme.md", "readme.md", "history/**", ".cursor/**"];

const files = (settings: Settings) => [
  posix.join(escapeGlob(foldersOf({ settings }).plans), "**/*.md"),
  `**/${DATE}-*.{plan,adr,critique,spec}.md`,
  ...NOT_PLANS.map((end) => `!**/${end}`),
];

export const outline = {
  name: "plan-pact",
  settings: SETTINGS,
  documents: { plan: { files }, adr: { files }, critique: { files } },
} satisfies PackOutline;
