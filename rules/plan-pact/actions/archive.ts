import { posix } from "node:path";
import { cached, defineAction, listOf, Refusal } from "planlint/authoring";
import type { Document, Workspace } from "planlint/authoring";
import { linkRepairs, markdownOf, pathBetween } from "planlint/markdown";
import { isFinished } from "../frontmatter.ts";
import { legalStep } from "../lifecycles.ts";
import { pathInArchive, placeOf, supersessions, uncommittedWork } from "../links.ts";
import { disputesIn } from "../plan.ts";
import { file, openDocument } from "./open.ts";

export const archive = defineAction({
  summary: "mark a document complete, move it to the archive and repair the links; does not commit",
  args: {
    file,
    force: { type: "boolean", description: "archive though other work is uncommitted" },
  },
  run(context) {
    const { args, workspace, show } = context;
    const { document, frontmatter, status } = openDocument(context);
    const [from, to] = [document.path, pathInArchive(workspace, document)];
    if (placeOf(workspace, document).name === "archive")
      throw new Refusal(`${show(from)} is in the archive already.`, "Nothing is left to do.");
    const [disputed] = disputesIn(document).map(({ id }) => id);
    if (disputed)
      throw new Refusal(`${disputed} is DISPUTED.`, legalStep("DISPUTED", show(from), disputed));
    const pending = args.force ? [] : uncommittedWork(workspace, document);
    if (pending.length > 0) {
      const message = `The work is not committed: ${listOf(pending.map(show))}.`;
      throw new Refusal(message, "Commit it first, or pass --force.");
    }

    const repairs = repairsFor(workspace, document, to);
    const completion = isFinished(status) ? [] : [frontmatter.set("status", "complete")];
    const own = { path: from, edits: [...completion, ...(repairs.get(from) ?? [])], moveTo: to };
    const others = [...repairs.keys()].filter((path) => path !== from).sort();
    return {
      edits: [own, ...others.map((path) => ({ path, edits: repairs.get(path) ?? [] }))],
      result: { path: show(to), from: show(from), relinked: others.map(show) },
      text: `${show(to)}\n`,
    };
  },
});

/** The edits to each file that keep its links and its supersessions whole when a document moves. */
function repairsFor(workspace: Workspace, moved: Document, to: string) {
  const { home } = placeOf(workspace, moved);
  const repairs = linkRepairs(workspace, new Map([[moved.path, to]]), home);
  const isNaming = ({ path, sourceCode }: Document) =>
    path !== moved.path && sourceCode.text.includes(posix.basename(moved.path));
  for (const document of [moved, ...workspace.documents("plan-pact").filter(isNaming)]) {
    for (const { key, name, targets } of supersessions.of(workspace, document)) {
      const [target] = targets;
      if (!target || (document !== moved && target !== moved.path)) continue;
      const way = pathBetween(workspace, home, target === moved.path ? to : target);
      const edit = way !== name && markdownOf(document).frontmatter?.set(key, way);
      if (edit) cached(repairs, document.path, () => []).push(edit);
    }
  }
  return repairs;
}
