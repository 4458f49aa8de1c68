import { textIn } from "#files";
import { newEntries } from "#blocks";
import { holdsHooks } from "#config";
import type { Comparison } from "#git";
import type { Loosening } from "./loosening.ts";

// Finds a hook that a change takes away.

const HOOK = /(?<= hook )[a-z]+(?=["';\\]|$)/gm;
const ALL_OFF = /"disableAllHooks"\s*:\s*true/;

export function hookLoosenings({ before, after, files }: Comparison): Loosening[] {
  const versions = files
    .filter(holdsHooks)
    .map((file) => ({ file, was: textIn(before, file), is: textIn(after, file) }));
  // A hook that only moves to another file is still there.
  const gained = versions.flatMap(({ was, is }) => surplus(hooksIn(is), hooksIn(was)));
  return versions.flatMap(({ file, was, is }) => {
    const lost = surplus(surplus(hooksIn(was), hooksIn(is)), gained);
    const isOff = ALL_OFF.test(is) && !ALL_OFF.test(was);
    const message = isOff
      ? "All hooks are turned off, and planlint's with them."
      : "A hook of planlint is removed.";
    return isOff || lost.length > 0 ? { file, message } : [];
  });
}

/** The host of each agent hook or, in a commit hook or a workflow, one entry for running planlint at all. */
function hooksIn(text: string): string[] {
  const live = text.replace(/^[ \t]*#.*/gm, "");
  return live.includes("planlint") ? (live.match(HOOK) ?? ["check"]) : [];
}

function surplus(names: readonly string[], others: readonly string[]): string[] {
  return newEntries(others, names, String);
}
