import { resolve } from "node:path";
import type { TreeWorkspace } from "#config";
import type { Overview } from "#corpus";
import { isInside, relativePath, suggest, UsageError } from "#kernel";
import type { BriefItem } from "./brief.ts";

// What a planner cites in the new plan.

/** Every piece of evidence is worth citing, but of a finding's guesses only the best. */
export function refsBlock(
  workspace: TreeWorkspace,
  findings: readonly { readonly items: readonly BriefItem[] }[],
  texts: readonly string[],
): string {
  const cited = findings.flatMap(({ items }) =>
    items.filter(({ match }, index) => match === "path" || index === 0),
  );
  const found = cited.map(({ path, line, match, text, reason, owner }) => {
    const place = `${relativePath(workspace.root, resolve(workspace.project.cwd, path))}:${line}`;
    const why = match === "path" ? reason : "possibly related";
    return { place, text: `${text} (${owner ? `owner: ${owner}; ` : ""}${why})` };
  });
  const citing = workspace.config.catalog.allPacks().findLast(({ pack }) => "cite" in pack);
  return citing?.pack.cite?.(found, texts) ?? "";
}

/** The plan that the brief is for, by its name or by the path of its file or folder. */
export function planBeingWritten(
  workspace: TreeWorkspace,
  plans: readonly Overview[],
  given: string,
) {
  const absolute = (path: string) => resolve(workspace.project.cwd, path);
  const place = absolute(given);
  const type = workspace.stat(place)?.type;
  const own = plans.filter(({ name, path }) =>
    type ? isInside(absolute(path), place) : name === given,
  );
  if (!type && own.length === 0) {
    const names = plans.map(({ name }) => name);
    const hint = suggest(given, names);
    throw new UsageError(`--for ${given} is neither a path nor the name of a plan.`, hint);
  }

  const beside =
    type === "folder" ? workspace.list(place).map((name) => resolve(place, name)) : [place];
  const texts = [...beside, ...own.flatMap(({ documents }) => documents.map(absolute))].map(
    (file) => workspace.read(file) ?? "",
  );
  return { own, texts };
}
