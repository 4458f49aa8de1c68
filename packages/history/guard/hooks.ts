import { sep } from "node:path";
import { newEntries } from "#blocks";
import type { Loosening } from "./loosening.ts";

// Finds a hook that a change takes away.

/** Where agent hosts, commit hooks and CI are set up. */
const SETTINGS =
  /(?:^|\/)(?:\.[a-z]+\/(?:settings(?:\.local)?\.json|hooks\.json|(?:hooks|workflows)\/[^/]+|plugins\/planlint\.js|pre-commit)|\.?lefthook\.ya?ml|\.pre-commit-config\.yaml)$/;
const HOOK = /(?<= hook )[a-z]+(?=["';\\]|$)/gm;
const ALL_OFF = /"disableAllHooks"\s*:\s*true/;

export function holdsHooks(file: string): boolean {
  return SETTINGS.test(file.replaceAll(sep, "/"));
}

/** @param versions Each changed file that may hold hooks, with its text before and after. */
export function hookLoosenings(
  versions: ReadonlyMap<string, readonly [string, string]>,
): Loosening[] {
  // A hook that only moves to another file is still there.
  const gained = [...versions.values()].flatMap(([before, after]) =>
    surplus(hooksIn(after), hooksIn(before)),
  );
  return [...versions].flatMap(([file, [before, after]]) => {
    const lost = surplus(surplus(hooksIn(before), hooksIn(after)), gained);
    const isOff = ALL_OFF.test(after) && !ALL_OFF.test(before);
    const message = isOff
      ? "All hooks are turned off, and planlint's with them."
      : "A hook of planlint is removed.";
    return isOff || lost.length > 0 ? { file, message, hides: () => false } : [];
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
