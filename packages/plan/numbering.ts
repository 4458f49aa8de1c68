import { posix } from "node:path";
import { escapePattern, groupBy, localTime, memoizeBy } from "#kernel";
import type { ActionContext, Numbering, Workspace } from "#kernel";

/** In a template, `{{number}}`, or `{{number:3}}` for at least three digits. */
export const NUMBER = /\{\{ *number(?::(\d))? *\}\}/g;

/** A name that starts with a date or a timestamp has no number. */
const DATED = /^(?:\d{4}-\d\d-\d\d|\d{8})/;

/** A subfolder for what is finished. The numbers in it stay taken. */
const ARCHIVE = /^[._]?(?:archived?|done|completed|superseded|deprecated|old)$/i;

/** The forms in which a name starts with a date or a time, and how to write each. */
const STAMPS = [
  [/^\d{8}-\d{6}(?!\d)/, "$1$2$3-$4$5$6"],
  [/^\d{14}(?!\d)/, "$1$2$3$4$5$6"],
  [/^\d{8}(?!\d)/, "$1$2$3"],
  [/^\d{4}-\d\d-\d\d(?!\d)/, "$1-$2-$3"],
] as const;

/**
 * What starts the next name in a folder: a number or, where most names there start with a date or
 * a time, `date` and the present time in their form.
 */
export function nextName(
  { workspace, now }: Pick<ActionContext, "workspace" | "now">,
  folder: string,
  {
    prefix = "",
    date,
    numbering,
  }: { prefix?: string; date: string; numbering?: Numbering | undefined },
): string {
  const names = workspace.list(folder).map((name) => name.replace(prefix, ""));
  const dated = names.filter((name) => DATED.test(name));
  const isDated = dated.length > names.filter((name) => numberOf(name) !== undefined).length;
  if (numbering ? numbering === "sequential" : !isDated)
    return String(nextNumber(workspace, folder, prefix));
  const latest = numbering ? "" : (dated.at(-1) ?? "");
  const [, form] = STAMPS.find(([pattern]) => pattern.test(latest)) ?? STAMPS[0];
  return (date + localTime(now).slice(10)).replace(/^(\d+)-(\d+)-(\d+)T(\d+):(\d+):(\d+)$/, form);
}

/** One more than the highest number after `prefix` in a folder or its archive, on any Git branch. */
export function nextNumber(workspace: Workspace, folder: string, prefix = ""): number {
  const numbered = new RegExp(`(?<=^${escapePattern(prefix)})\\d.*`, "i");
  const namesIn = (place: string) => [
    ...workspace.list(place),
    ...workspace.git.namesOnBranches(place),
  ];
  const own = [...new Set(namesIn(folder))];
  const archives = own.filter((name) => ARCHIVE.test(name)).map((name) => posix.join(folder, name));
  const names = [...own, ...archives.flatMap(namesIn)];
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

/** The paths in a folder, by the numbers that start their names. */
export const numberedIn = memoizeBy((workspace: Workspace, folder: string) =>
  groupBy(
    workspace.list(folder).map((name) => (folder === "." ? name : `${folder}/${name}`)),
    (path) => numberOf(path.slice(path.lastIndexOf("/") + 1)),
  ),
);

/** A name without its extension and its language, so that `1-cache.ja.md` is the same as `1-cache.md`. */
export function stemOf(name: string): string {
  return name.replace(
    /(?:(?:\.[a-z]{2}|[_-](?:en|ja|ko|zh|de|fr|es|pt|ru))(?:[-_][A-Za-z]{2})?)?\.\w+$/,
    "",
  );
}
