import type { Project } from "../config/project.ts";
import { findChanges, introducedErrors, judgeChange } from "../changes/changes.ts";
import { overlay } from "../files/tree.ts";
import type { Tree } from "../files/tree.ts";
import { isError } from "../lint/diagnostic.ts";
import type { Finding } from "../lint/diagnostic.ts";
import type { Actor } from "../pack/lifecycle.ts";
import type { Write } from "../write/writer.ts";

export interface Verification {
  readonly actor: Actor;
  readonly waive: readonly string[];
  /** A fix may uncover an error, so it need only pass the change rules. */
  readonly changeRulesOnly?: boolean;
}

/** The errors that `writes` would bring, found before anything is written. */
export async function errorsAfter(
  project: Project,
  before: Tree,
  writes: readonly Write[],
  { actor, waive, changeRulesOnly }: Verification,
): Promise<Finding[]> {
  const after = overlay(
    before,
    new Map(writes.map(({ file, after: text }) => [file, text ?? null])),
  );
  const files = writes.map(({ file }) => file);
  const changes = await findChanges(project, { before, after, files, named: true });
  return changes.flatMap((change) => [
    ...judgeChange(change, { via: "action", actor, except: waive }).filter(isError),
    ...(changeRulesOnly ? [] : introducedErrors(change, waive)),
  ]);
}
