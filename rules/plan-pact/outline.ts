// What a run knows of this pack before it has found one of its files.
import { posix } from "node:path";
import { escapeGlob } from "planlint/authoring";
import type { PackOutline, Settings } from "planlint/authoring";
import { plansFolder, SETTINGS, pactSettings } from "./settings.ts";

const DATE = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]";

function files(settings: Settings): string[] {
  const folder = escapeGlob(plansFolder(pactSettings({ settings })));
  return [
    posix.join(folder, "**/*.md"),
    `**/${DATE}-*.{plan,adr,critique,spec}.md`,
    ...["README.md", "Readme.md", "readme.md", "history/**", ".cursor/**"].map(
      (end) => `!**/${end}`,
    ),
  ];
}

export const outline = {
  name: "plan-pact",
  settings: SETTINGS,
  documents: { plan: { files }, adr: { files }, critique: { files } },
} satisfies PackOutline;
