// Finds the baseline entries and the comments that a change adds.
import { basename, dirname } from "node:path";
import { BASELINE_FILE } from "#config";
import type { Project } from "#config";
import { parseObject, textIn } from "#files";
import type { Tree } from "#files";
import type { Comparison } from "#git";
import { count, findSuppressions, withoutKnown } from "#kernel";
import type { Document } from "#kernel";
import { baselineOf } from "../baseline/baseline.ts";
import { findChanges } from "../changes.ts";
import type { Change } from "../pairs.ts";
import type { Loosening } from "./loosening.ts";

const DIRECTIVE = "planlint-ignore";
/** As long as the directive, so that nothing after it moves. */
const DISARMED = "-".padStart(DIRECTIVE.length, "x");

export async function baselineLoosenings(project: Project, { before, after, files }: Comparison) {
  const loosenings: Loosening[] = [];
  for (const file of files.filter((each) => basename(each) === BASELINE_FILE)) {
    const workspace = await project.workspaceAt(dirname(file));
    if (workspace.absolute(BASELINE_FILE) !== file) continue;
    const entriesIn = (tree: Tree) => {
      const isWhole = parseObject(textIn(tree, file))?.version === 1;
      return isWhole ? [...baselineOf(workspace.over(tree)).values()].flat() : [];
    };
    const was = entriesIn(before);
    const added = withoutKnown(entriesIn(after), was);
    if (added.length === 0) continue;
    const undone = was.length > 0 ? textIn(before, file) : null;
    const messages = new Set(added.map(({ message }) => message));
    const message = `The baseline gains ${count(added.length, "entry", "entries")}.`;
    loosenings.push({ file, message, undone, hides: (each) => messages.has(each.message) });
  }
  return loosenings;
}

export async function commentLoosenings(project: Project, comparison: Comparison) {
  const now = project.over(comparison.after);
  const marked: string[] = [];
  for (const file of comparison.files) {
    if (await now.isPassedOver(file)) continue;
    const { workspace, path } = await now.targetOf(file);
    if (workspace.mayClaim(path) && workspace.read(path)?.includes(DIRECTIVE)) marked.push(file);
  }
  if (marked.length === 0) return [];
  // A plan that has only moved brings its comments along.
  const gone = comparison.files.filter((file) => !comparison.after.stat(file));
  const changes = await findChanges(project, { ...comparison, files: [...marked, ...gone] });
  return changes.flatMap(commentsAdded);
}

function commentsAdded({ before, after: { claim, workspace } }: Change): Loosening[] {
  if (!claim || claim.problem) return [];
  const { path, sourceCode } = claim.document;
  const added = withoutKnown(
    suppressionsIn(claim.document),
    suppressionsIn(before.claim?.document),
  );
  if (added.length === 0) return [];
  const edits = [...new Set(added.map(({ range }) => range))].map((range) => ({
    range,
    text: sourceCode.getText({ range }).replace(DIRECTIVE, DISARMED),
  }));
  const [file, shown] = [workspace.absolute(path), workspace.show(path)];
  const undone = sourceCode.apply(edits);
  return added.map(({ rule, range, line }) => ({
    file,
    range,
    undone,
    message: `A comment now silences ${rule}${line === undefined ? " in the whole file" : ""}.`,
    hides: (each) => each.path === shown && each.rule === rule && (line ?? each.line) === each.line,
  }));
}

/** Lines move, so two comments match by their rule and by whether they are for the whole file. */
function suppressionsIn(document: Document | undefined) {
  const found = document ? findSuppressions(document, document.format) : [];
  return found.map((entry) => ({ ...entry, message: entry.line === undefined ? "file" : "line" }));
}
