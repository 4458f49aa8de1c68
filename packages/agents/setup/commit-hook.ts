import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { hooksFolder } from "#git-base";
import type { Project } from "#config";
import { decode, disk, realPath, transact } from "#files";
import type { Repository } from "#git";
import { escapePattern, isInside, Refusal, relativePath, shellWord } from "#kernel";
import type { Launcher } from "./launcher.ts";

// Puts the commit check into Git's pre-commit hook, and takes it out, leaving the rest as it is.

const [START, END] = ["# planlint:start", "# planlint:end"];

const SHEBANG = "#!/bin/sh\n";
/** Where a hook that is not a shell script goes. Ours then runs it. */
const KEPT = "pre-commit.before-planlint";
const RUNS_KEPT = `exec "$(dirname "$0")/${KEPT}" "$@"\n`;
const CHECK = "planlint check --staged --allow-unmatched";

/** The texts of Git's hook and of the one that was moved aside. Undefined stands for no file. */
type Scripts = readonly [hook: string | undefined, kept: string | undefined];

/** A manager writes the hook anew, so the check has to go into its own settings. */
const MANAGERS = [
  { name: "husky", files: [".husky"], file: ".husky/pre-commit", lines: CHECK },
  {
    name: "lefthook",
    files: ["lefthook.yml", "lefthook.yaml", ".lefthook.yml", ".lefthook.yaml"],
    lines: `pre-commit:\n  commands:\n    planlint:\n      run: ${CHECK}`,
  },
  {
    name: "pre-commit",
    files: [".pre-commit-config.yaml"],
    lines: `  - repo: local\n    hooks:\n      - id: planlint\n        name: planlint\n        entry: ${CHECK}\n        language: system\n        pass_filenames: false\n        always_run: true`,
  },
];

/**
 * Gives what to tell the user.
 * @param launcher Undefined takes the check out.
 */
export async function setCommitHook(
  project: Project,
  launcher: Launcher | undefined,
): Promise<string> {
  const { cwd, repositories } = project;
  const repository = repositories.neededBy("hook install git", cwd);
  const advice = launcher && managersAdvice(repository.root);
  if (advice) return advice;

  const hookFile = join(hooksFolder(repository), "pre-commit");
  const files = [hookFile, join(dirname(hookFile), KEPT)];
  const shown = relativePath(cwd, hookFile);
  const { folder, label, condition } = await scopeOf(project, repository, hookFile);
  const start = `${START}${label}\n`;
  const own = new RegExp(`^${escapePattern(start)}[^]*?^${END}\n`, "m");

  const withCheck = ([hook, kept]: Scripts, check: string): Scripts => {
    if (hook !== undefined && process.platform !== "win32" && !(statSync(hookFile).mode & 0o100)) {
      const hint = "Make it executable or move it away, and run this again.";
      throw new Refusal(`${shown} is not executable, so Git does not run it.`, hint);
    }
    const block = `${start}${condition}${check}\n${END}\n`;
    const script = hook ?? SHEBANG;
    if (own.test(script)) return [script.replace(own, () => block), kept];
    // The check goes first, since the rest may end in exit or exec.
    const [shebang] = /^#!.*\b(?:ba|da|k|z)?sh\b.*\n/.exec(script) ?? [];
    if (shebang) return [shebang + block + script.slice(shebang.length), kept];
    if (kept === undefined && !disk.stat(hookFile)?.symlink)
      return [SHEBANG + block + RUNS_KEPT, hook];
    const hint = `Make it run: ${CHECK}`;
    throw new Refusal(`${shown} is not a shell script, and cannot be moved aside.`, hint);
  };

  const { writes } = await transact(repository.commonDir, (tree) => {
    const [hook, kept] = files.map((file) => tree.stat(file) && decode(tree.read(file)).raw);
    const old: Scripts = [hook, kept];
    const wanted = launcher ? withCheck(old, launcher.commitCheck(folder)) : withoutCheck(old, own);
    const all = files.map((file, index) => {
      const before = old[index];
      return { file, before, after: wanted[index], mode: before === undefined ? 0o755 : undefined };
    });
    return { writes: all.filter(({ before, after }) => before !== after) };
  });
  if (writes.length === 0)
    return launcher ? `${shown} has the check already.` : `${shown} has no planlint check.`;
  return launcher
    ? `Added the check to ${shown}. Each clone needs this once.`
    : `Took the check out of ${shown}.`;
}

/** A hook that was moved aside comes back, and one that held only the check goes. */
function withoutCheck([hook, kept]: Scripts, block: RegExp): Scripts {
  const rest = hook?.replace(block, "");
  if (rest === SHEBANG + RUNS_KEPT) return [kept, undefined];
  return [rest === SHEBANG && rest !== hook ? undefined : rest, kept];
}

/** One hook may serve several packages and, through `core.hooksPath`, several repositories. Each has a block of its own. */
async function scopeOf(project: Project, { root: top, commonDir }: Repository, hook: string) {
  const { root, file } = await project.configAt();
  const folder = file !== undefined && isInside(top, realPath(root)) ? realPath(root) : top;
  const ownPlaces = [top, dirname(commonDir), commonDir];
  const isShared = !ownPlaces.some((place) => isInside(place, realPath(hook)));
  const names = [isShared ? commonDir : "", relativePath(top, folder)].filter(Boolean);
  const isOtherRepository = `[ ! "$(git rev-parse --git-common-dir)" -ef ${shellWord(commonDir)} ]`;
  return {
    folder,
    label: names.map((name) => ` ${JSON.stringify(name)}`).join(""),
    condition: isShared ? `${isOtherRepository} || ` : "",
  };
}

function managersAdvice(root: string): string | undefined {
  const isLocal = disk.stat(join(root, "node_modules/.bin/planlint"));
  const command = isLocal ? `node_modules/.bin/${CHECK}` : CHECK;
  for (const { name, files, file, lines } of MANAGERS) {
    const found = files.find((each) => disk.stat(join(root, each)));
    if (found)
      return `${name} manages the hooks here, so nothing was changed. Add this to ${file ?? found}:\n\n${lines.replace(CHECK, () => command)}`;
  }
  return undefined;
}
