// What a run knows of this pack before it has found one of its files.
import { posix } from "node:path";
import { escapeGlob } from "planlint/authoring";
import type { PackOutline } from "planlint/authoring";

export const FOLDERS = [
  "docs/adr",
  "doc/adr",
  "docs/adrs",
  "docs/decisions",
  "docs/architecture/decisions",
];

/** The folder that adr-tools was told to use. */
export function chosenFolder(read?: (name: string) => string | undefined): string[] {
  const name = read?.(".adr-dir")?.trim();
  return name ? [posix.join(name, ".").replace(/\/$/, "")] : [];
}

export const outline = {
  name: "adr",
  documents: {
    record: {
      files: (_, read) => [
        ...FOLDERS.map((folder) => `**/${folder}/**/*.md`),
        ...chosenFolder(read).map((folder) =>
          folder === "." ? "*.md" : `${escapeGlob(folder)}/**/*.md`,
        ),
      ],
    },
  },
} satisfies PackOutline;
