import { escapePattern } from "../text/patterns.ts";
import type { Workspace } from "./workspace.ts";

/** In a template, `{{number}}`, or `{{number:3}}` for at least three digits. */
export const NUMBER = /\{\{ *number(?::(\d))? *\}\}/g;

/** A name that starts with a date or a timestamp has no number. */
const DATED = /^(?:\d{4}-\d\d-\d\d|\d{8})/;

/** One more than the highest number after `prefix` among a folder's names, on any Git branch. */
export function nextNumber(workspace: Workspace, folder: string, prefix = ""): number {
  const numbered = new RegExp(`(?<=^${escapePattern(prefix)})\\d.*`, "i");
  const names = [...workspace.list(folder), ...workspace.git.namesOnBranches(folder)];
  return names.reduce((next, name) => {
    const rest = numbered.exec(name)?.[0];
    return rest === undefined || DATED.test(rest) ? next : Math.max(next, parseInt(rest, 10) + 1);
  }, 1);
}

/** The number that starts a name, as in `007-cart`, `2024-03-cart` or `rfc-0012b-queue.md`, without its padding. */
export function numberOf(name: string): string | undefined {
  const rest = name.replace(/^[a-z]{1,8}[-_]?(?=\d)/i, "");
  return DATED.test(rest)
    ? undefined
    : /^0{0,7}(20\d\d-\d{1,5}|\d{1,7}(?:[a-z]|\.\d+)?)[-_. ]/i.exec(`${rest} `)?.[1];
}
