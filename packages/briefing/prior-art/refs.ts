// The block of citations that a planner pastes into the new plan.
import { resolve } from "node:path";
import { isInside, relativePath, suggest, UsageError } from "#kernel";
import type { TreeWorkspace } from "#kernel";
import { markup } from "../markup.ts";
import type { Plan } from "../plan.ts";
import type { Item } from "./brief.ts";

/** Every piece of evidence is worth citing, but of a finding's guesses only the best. */
export function refsBlock(
  workspace: TreeWorkspace,
  findings: readonly { readonly items: readonly Item[] }[],
  lastNumber: number,
): string {
  const cited = findings.flatMap(({ items }) =>
    items.filter(({ match }, index) => match === "path" || index === 0),
  );
  const refs = cited.map(({ path, line, match, text, reason, owner }, index) => {
    const place = `${relativePath(workspace.root, resolve(workspace.system.cwd, path))}:${line}`;
    const remarks = [
      owner ? `owner: ${owner}` : [],
      match === "path" ? reason : "possibly related",
    ];
    return markup`  <div class="ref"><span class="num">R${lastNumber + index + 1}</span><p><code>${place}</code> ${text} (${remarks.flat().join("; ")})</p></div>\n`;
  });
  return markup`<div class="refs">\n${refs}</div>`.source;
}

/** The plan that the brief is for, by its name or by the path of its file or folder. */
export function planBeingWritten(workspace: TreeWorkspace, plans: readonly Plan[], given: string) {
  const absolute = (path: string) => resolve(workspace.system.cwd, path);
  const place = absolute(given);
  const type = workspace.stat(place)?.type;
  const own = plans.filter(({ name, path }) =>
    type ? isInside(absolute(path), place) : name === given,
  );
  if (!type && own.length === 0) {
    const hint = suggest(
      given,
      plans.map(({ name }) => name),
    );
    throw new UsageError(`--for ${given} is neither a path nor the name of a plan.`, hint);
  }

  const beside =
    type === "folder" ? workspace.list(place).map((name) => resolve(place, name)) : [place];
  const texts = [...beside, ...own.flatMap(({ documents }) => documents.map(absolute))].map(
    (file) => workspace.read(file) ?? "",
  );
  const numbers = [...texts.join("\n").matchAll(/\bclass=["']?num\b[^<>]*>\s*R(\d{1,9})/g)];
  return {
    own,
    lastNumber: numbers.reduce((last, [, number]) => Math.max(last, Number(number)), 0),
  };
}
