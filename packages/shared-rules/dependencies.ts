// Finds the plans that a `depends_on` names.
import { posix } from "node:path";
import type { Document, Line, Summary, Workspace } from "#kernel";

export interface Dependency extends Line {
  /** The path that stands for that plan. Undefined where no file has that path. */
  readonly plan: string | undefined;
  /** False for a file that is not a plan, and for a plan that cannot be read. */
  readonly isRead: boolean;
}

/** A value that is not a path, such as a ticket's number, is left out. So is a file of the same plan. */
export function dependenciesOf(
  workspace: Workspace,
  { path }: Document,
  { plan = path, dependsOn = [] }: Summary,
): Dependency[] {
  const starts = [...new Set([posix.dirname(path), posix.dirname(plan), "."])];
  const placesOf = (text: string) =>
    starts.map((start) => posix.join(start, text).replace(/\/$/, ""));
  const existing = (text: string) => placesOf(text).find((place) => workspace.stat(place));

  return dependsOn.flatMap(({ range, text: value }) => {
    // One value may be a path with a space in it, or a list.
    const words = value.trim() !== "" && existing(value) ? [value] : wordsOf(value);
    return words.flatMap((text): Dependency | [] => {
      const place =
        existing(text) ?? placesOf(text).flatMap((gone) => archived(workspace, gone))[0];
      if (place === undefined)
        return isPlanPath(text, plan) ? { range, text, plan: undefined, isRead: false } : [];
      const [document] = documentsAt(workspace, place);
      if (!document) return { range, text, plan: place, isRead: false };
      const needed = workspace.summaryOf(document)?.plan ?? place;
      const isSibling = needed === plan && place !== plan && place !== path;
      return isSibling ? [] : { range, text, plan: needed, isRead: true };
    });
  });
}

/** The documents of a plan that is a file or a folder. */
export function documentsAt(workspace: Workspace, plan: string): Document[] {
  if (workspace.stat(plan)?.type !== "folder") return [workspace.document(plan) ?? []].flat();
  const inside = workspace
    .list(plan)
    .flatMap((name) => workspace.document(posix.join(plan, name)) ?? []);
  // A folder that holds several plans is not one.
  return inside.filter((document) => workspace.summaryOf(document)?.plan === plan);
}

function wordsOf(value: string): string[] {
  const bare = value
    .replace(/\[\[(?:file:)?([^[\]]*)\](?:\[[^[\]]*\])?\]/g, " $1 ")
    .replaceAll("\\", "/");
  const words = bare
    .split(/[\s,;`*"'()[\]=~]+/)
    .map((word) => word.replace(/(?<=\.[a-z]{2,4})#.*|(?<=\w)\.$/, ""));
  return words.filter((word) => /\w/.test(word) && !/^\/|[:#]/.test(word));
}

/** Archiving moves a plan into a folder beside it, and may put a date before its name. */
function archived(workspace: Workspace, path: string): string[] {
  const [folder, name] = [posix.join(posix.dirname(path), "archive"), posix.basename(path)];
  const isSame = (other: string) =>
    other === name || other.replace(/^\d{4}-\d\d-\d\d-/, "") === name;
  return workspace
    .list(folder)
    .filter(isSame)
    .map((other) => posix.join(folder, other));
}

/** `team/api` may as well be a repository, unless it lies where this plan does. */
function isPlanPath(text: string, plan: string): boolean {
  return /\.(?:md|org|html)$|^\.\.?\//.test(text) || text.startsWith(`${posix.dirname(plan)}/`);
}
