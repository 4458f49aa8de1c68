import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Project } from "#config";
import { decode, disk, realPath, transact } from "#files";
import type { Write } from "#files";
import { hooksFolder } from "#git";
import type { Repository } from "#git";
import { escapePattern, isInside, Refusal, relativePath, shellWord } from "#kernel";
import { Launcher } from "./launcher.ts";

// Puts the commit check into Git's pre-commit hook, and takes it out, leaving the rest as it is.

const [START, END] = ["# planlint:start", "# planlint:end"];

const SHEBANG = "#!/bin/sh\n";
/** Where a hook that is not a shell script goes. Ours then runs it. */
const KEPT = "pre-commit.before-planlint";
const RUNS_KEPT = `exec "$(dirname "$0")/${KEPT}" "$@"\n`;
const CHECK = "planlint check --staged --allow-unmatched";

/** A manager writes the hook anew, so the check has to go into its own settings. */
const MANAGERS = [
  {
    name: "husky",
    files: [".husky"],
    file: ".husky/pre-commit",
    lines: (command: string) => command,
  },
  {
    name: "lefthook",
    files: ["lefthook.yml", "lefthook.yaml", ".lefthook.yml", ".lefthook.yaml"],
    lines: (command: string) => `pre-commit:\n  commands:\n    planlint:\n      run: ${command}`,
  },
  {
    name: "pre-commit",
    files: [".pre-commit-config.yaml"],
    lines: (command: string) =>
      `  - repo: local\n    hooks:\n      - id: planlint\n        name: planlint\n        entry: ${command}\n        language: system\n        pass_filenames: false\n        always_run: true`,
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

  const file = join(hooksFolder(repository), "pre-commit");
  const [shown, kept] = [relativePath(cwd, file), join(dirname(file), KEPT)];
  const { folder, label, condition } = await scopeOf(project, repository, file);
  const start = `${START}${label}\n`;
  const own = new RegExp(`^${escapePattern(start)}[^]*?^${END}\n`, "m");

  const { writes } = await transact(repository.commonDir, (tree) => {
    const [before, theirs] = [file, kept].map(
      (path) => tree.stat(path) && decode(tree.read(path)).raw,
    );
    const rest = before?.replace(own, "");
    const write = (after: string | undefined): Write[] =>
      after === before
        ? []
        : [{ file, before, after, mode: before === undefined ? 0o755 : undefined }];
    if (!launcher) {
      if (rest !== SHEBANG + RUNS_KEPT)
        return { writes: write(rest === SHEBANG && rest !== before ? undefined : rest) };
      return {
        writes: [
          ...write(theirs),
          ...(theirs === undefined ? [] : [{ file: kept, before: theirs, after: undefined }]),
        ],
      };
    }
    if (before !== undefined && process.platform !== "win32" && !(statSync(file).mode & 0o100))
      throw new Refusal(
        `${shown} is not executable, so Git does not run it.`,
        "Make it executable or move it away, and run this again.",
      );
    const block = `${start}${condition}${launcher.commitCheck(folder)}\n${END}\n`;
    if (rest !== before) return { writes: write(before?.replace(own, () => block)) };
    // The check goes first, since the rest may end in exit or exec.
    const [shebang] = /^#!.*\b(?:ba|da|k|z)?sh\b.*\n/.exec(rest ?? SHEBANG) ?? [];
    if (shebang) return { writes: write(shebang + block + (rest?.slice(shebang.length) ?? "")) };
    if (theirs !== undefined || tree.stat(file)?.symlink)
      throw new Refusal(
        `${shown} is not a shell script, and cannot be moved aside.`,
        `Make it run: ${CHECK}`,
      );
    return {
      writes: [
        { file: kept, before: undefined, after: before, mode: 0o755 },
        ...write(SHEBANG + block + RUNS_KEPT),
      ],
    };
  });
  if (!launcher)
    return writes.length > 0
      ? `Took the check out of ${shown}.`
      : `${shown} has no planlint check.`;
  return writes.length > 0
    ? `Added the check to ${shown}. Each clone needs this once.`
    : `${shown} has the check already.`;
}

/** One hook may serve several packages and, through `core.hooksPath`, several repositories. Each has a block of its own. */
async function scopeOf(project: Project, { root: top, commonDir }: Repository, hook: string) {
  const { root, file } = await project.configAt();
  const folder = file !== undefined && isInside(top, realPath(root)) ? realPath(root) : top;
  const isShared = ![top, dirname(commonDir), commonDir].some((place) =>
    isInside(place, realPath(hook)),
  );
  const names = [
    ...(isShared ? [commonDir] : []),
    ...(folder === top ? [] : [relativePath(top, folder)]),
  ];
  return {
    folder,
    label: names.map((name) => ` ${JSON.stringify(name)}`).join(""),
    condition: isShared
      ? `[ ! "$(git rev-parse --git-common-dir)" -ef ${shellWord(commonDir)} ] || `
      : "",
  };
}

function managersAdvice(root: string): string | undefined {
  const command = disk.stat(join(root, "node_modules/.bin/planlint"))
    ? `node_modules/.bin/${CHECK}`
    : CHECK;
  for (const { name, files, file, lines } of MANAGERS) {
    const found = files.find((each) => disk.stat(join(root, each)));
    if (found)
      return `${name} manages the hooks here, so nothing was changed. Add this to ${file ?? found}:\n\n${lines(command)}`;
  }
  return undefined;
}
