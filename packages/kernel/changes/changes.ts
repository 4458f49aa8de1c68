// One way to judge a change, whether it is a Git range, an agent's edit, an action or a fix.
import type { Project } from "../config/project.ts";
import type { Claim, WorkspaceFiles } from "../files/workspace-files.ts";
import { isError, withoutKnown } from "../lint/diagnostic.ts";
import type { Finding } from "../lint/diagnostic.ts";
import type { Engine } from "../lint/engine.ts";
import { Targets } from "../lint/targets.ts";
import { rejectPromise } from "../lint/visit.ts";
import type { ChangeContext } from "../pack/rule.ts";
import { SourceCode } from "../text/source-code.ts";
import type { Comparison } from "./comparison.ts";
import { pairRenames } from "./renames.ts";

/** A document at one end of a change, with the engine of the workspace as it is there. */
export interface Version {
  readonly claim: Claim | undefined;
  readonly engine: Engine;
}

/** At least one of the two has a claim. */
export interface Change {
  readonly before: Version;
  readonly after: Version;
}

/** The documents among the changed files, with renames followed. */
export async function findChanges(project: Project, comparison: Comparison): Promise<Change[]> {
  const past = new Targets(project, comparison.before);
  const present = new Targets(project, comparison.after);
  const changes: Change[] = [];
  for (const file of comparison.files) {
    if (!comparison.named && (await present.isPassedOver(file))) continue;
    const { engine, path } = await present.ofFile(file, false);
    const { workspace } = engine;
    if (!workspace.mayClaim(path)) continue;

    const earlier = (await past.ofFile(file, false)).engine;
    const before = claimAt(earlier.workspace, path, comparison.named);
    const after = claimAt(workspace, path, comparison.named, before);
    if (!before && !after) continue;
    changes.push({ before: { claim: before, engine: earlier }, after: { claim: after, engine } });
  }
  return joinRenames(changes);
}

/** A document that no longer looks like one is still the same document, gutted. */
function claimAt(workspace: WorkspaceFiles, path: string, named?: boolean, earlier?: Claim) {
  const claim = workspace.claim(path, named);
  if (claim && "document" in claim) return claim;
  const source = earlier && workspace.source(path);
  return source instanceof SourceCode && earlier
    ? workspace.open(path, earlier.kind, source)
    : undefined;
}

function joinRenames(changes: readonly Change[]): Change[] {
  const only = (side: keyof Change, other: keyof Change) =>
    new Map(
      changes.flatMap((change) => {
        const { claim } = change[side];
        return claim && !change[other].claim ? [[claim.document, change] as const] : [];
      }),
    );
  const [deleted, added] = [only("before", "after"), only("after", "before")];

  const joined = new Set(changes);
  for (const [to, from] of pairRenames([...deleted.keys()], [...added.keys()])) {
    const [source, target] = [deleted.get(from), added.get(to)];
    if (!source || !target) continue;
    joined.delete(source);
    joined.delete(target);
    joined.add({ before: source.before, after: target.after });
  }
  return [...joined];
}

export interface Judgement extends Pick<ChangeContext, "via" | "actor"> {
  readonly except?: readonly string[];
}

/** Runs the change rules. No comment in the document can suppress them. */
export function judgeChange({ before, after }: Change, { via, actor, except = [] }: Judgement) {
  const subject = after.claim ?? before.claim;
  const { kind } = before.claim ?? subject ?? {};
  // Text that cannot be decoded has its own error, and says nothing of what changed.
  const isUnread = ({ claim }: Version) => claim?.problem && claim.blank !== true;
  if (!subject || !kind || isUnread(before) || isUnread(after)) return [];

  const { engine } = after;
  const sides = { before: before.claim?.document, after: after.claim?.document };
  const previous = before.engine.workspace;
  return engine.workspace.config
    .rulesFor(subject.document.path, kind)
    .filter(({ id, rule }) => rule.checkChange && !except.includes(id))
    .filter(({ rule }) => via !== "edit" || rule.holds !== "settled")
    .flatMap((configured) =>
      engine.run(configured, subject.document, (base, report) => {
        rejectPromise(
          configured.rule.checkChange?.({ ...base, ...sides, previous, via, actor, report }),
        );
      }),
    );
}

/** The errors that a document has after a change, and did not have before it. */
export function introducedErrors(
  { before, after }: Change,
  except: readonly string[] = [],
): Finding[] {
  const errorsOf = ({ claim, engine }: Version) =>
    claim ? engine.lint(claim, except).filter(isError) : [];
  const errors = errorsOf(after);
  return errors.length > 0 ? withoutKnown(errors, errorsOf(before)) : [];
}

/** Runs the write gates on files, whether or not a pack claims them. */
export async function judgeWrites(targets: Targets, files: readonly string[]): Promise<Finding[]> {
  const findings: Finding[][] = [];
  for (const file of files) {
    const { engine, path } = await targets.ofFile(file, false);
    const subject = { path, sourceCode: new SourceCode("") };
    for (const configured of engine.workspace.config.rulesAt(path).values()) {
      const { rule, severity } = configured;
      if (!rule.checkWrite || severity === "off") continue;
      findings.push(
        engine.run(configured, subject, (base, report) => {
          rejectPromise(rule.checkWrite?.({ ...base, path, report }));
        }),
      );
    }
  }
  return findings.flat();
}
