// What Git knows of a merge, rebase or cherry-pick that has stopped at a conflict.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cached, lazy, relativePath, SourceCode } from "#kernel";
import type { Repository } from "./repository.ts";

const os = lazy<typeof import("node:os")>("node:os");

/** Git's stages 1 to 3 of one file. Each is missing where that version has no such file. */
export type Conflict = Partial<Record<(typeof STAGES)[number], () => Uint8Array>>;

const STAGES = ["base", "ours", "theirs"] as const;

/** The files that are not merged yet, by their absolute paths. */
export function conflictsOf(repository: Repository): Map<string, Conflict> {
  const conflicts = new Map<string, Conflict>();
  for (const record of repository.records("ls-files", "--unmerged")) {
    const [, object = "", stage, path = ""] = /^\d+ (\w+) (\d)\t(.*)$/s.exec(record) ?? [];
    const conflict = cached(conflicts, join(repository.root, path), (): Conflict => ({}));
    const name = STAGES[Number(stage) - 1];
    if (name) conflict[name] = () => repository.checkedOut(object, path) ?? new Uint8Array();
  }
  return conflicts;
}

/** While Git is merging, rebasing or picking, or has left the file unmerged: its text on each side. */
export function sidesOfMerge(repository: Repository, file: string): string[] | undefined {
  const { ours, theirs } = conflictsOf(repository).get(file) ?? {};
  const picked = ["CHERRY_PICK_HEAD", "REVERT_HEAD"];
  if (repository.isReplaying()) picked.push("REBASE_HEAD");
  const others = [...repository.merging(), ...picked.filter((name) => repository.commit(name))];
  if (!ours && others.length === 0) return undefined;
  const path = relativePath(repository.root, file);
  const versions = ours
    ? [ours(), theirs?.()]
    : ["HEAD", ...others].map((tip) => repository.fileAt(tip, path));
  return versions.map((bytes) => new SourceCode(new TextDecoder().decode(bytes)).text);
}

/**
 * The side whose new entries go first. A rebase or a cherry-pick adds to the end. A merge puts
 * the default branch's entries first, so that the other branch can still be squashed onto it.
 */
export function goesFirst(repository: Repository): "ours" | "theirs" {
  const [theirs] = repository.merging();
  const trunk = theirs && repository.defaultBranch();
  if (!trunk || repository.branch() === trunk) return "ours";
  const behind = (tip: string) =>
    Number(repository.answer("rev-list", "--count", `${tip}..${trunk}`, "--"));
  return behind("HEAD") < behind(theirs) ? "ours" : "theirs";
}

/** Git's three-way merge of texts. What is left of a conflict is marked with the two labels. */
export function mergeTexts(
  repository: Repository,
  texts: Record<(typeof STAGES)[number], string>,
  { labels, size } = { labels: { ours: "ours", theirs: "theirs" }, size: 7 },
): { text: string; conflicts: number } {
  const folder = mkdtempSync(join(os().tmpdir(), "planlint-merge-"));
  try {
    for (const name of STAGES) writeFileSync(join(folder, name), texts[name]);
    const named = [labels.ours, "base", labels.theirs].flatMap((label) => ["-L", label]);
    const files = ["ours", "base", "theirs"].map((name) => join(folder, name));
    const args = ["merge-file", "--stdout", `--marker-size=${size}`, ...named, ...files];
    const { status, stdout } = repository.run(args, { highestStatus: 127 });
    return { text: stdout, conflicts: status };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
