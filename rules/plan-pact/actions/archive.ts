import { posix } from "node:path";
import { defineAction, listOf, Refusal } from "planlint/authoring";
import type { ActionContext, Document, FileEdit, Workspace } from "planlint/authoring";
import { linkRepairs, markdownOf, pathBetween } from "planlint/markdown";
import { fieldOf, isFinished } from "../frontmatter.ts";
import { legalStep } from "../lifecycles.ts";
import {
  homeOf,
  LINK_KEYS,
  linkTarget,
  pathInArchive,
  placeOf,
  uncommittedWork,
} from "../links.ts";
import { disputesIn } from "../plan.ts";
import { file } from "./arguments.ts";
import { requireStatus } from "./supersede.ts";

interface Move {
  readonly from: string;
  readonly to: string;
}

export const archive = defineAction({
  summary: "mark a document complete, move it to the archive and repair the links; does not commit",
  args: {
    file,
    force: { type: "boolean", description: "archive though other work is uncommitted" },
  },
  run(context) {
    const { args, workspace, show } = context;
    const document = context.open(args.file, "plan-pact");
    const { frontmatter, status } = requireStatus(context, document);
    const home = homeOf(workspace, document);
    const name = posix.basename(document.path);
    const move = { from: document.path, to: pathInArchive(workspace, document) };
    refuseUnfinished(context, document);

    const completion = isFinished(status) ? [] : [frontmatter.set("status", "complete")];
    const links = linkRepairs(workspace, new Map([[move.from, move.to]]), home);
    const repairs = (path: string) => [
      ...(links.get(path) ?? []),
      ...supersessionRepairs(workspace, path, move, home),
    ];
    const own = [...completion, ...repairs(move.from)];
    const others = workspace.find("**/*.md").flatMap((path): FileEdit[] => {
      const mayLink =
        path !== move.from && (links.has(path) || workspace.read(path)?.includes(name));
      const edits = mayLink ? repairs(path) : [];
      return edits.length > 0 ? [{ path, edits }] : [];
    });
    const relinked = others.map(({ path }) => show(path));
    return {
      edits: [{ path: move.from, edits: own, moveTo: move.to }, ...others],
      result: { path: show(move.to), from: show(move.from), relinked },
      text: `${show(move.to)}\n`,
    };
  },
});

function refuseUnfinished(context: ActionContext<{ force?: boolean }>, document: Document) {
  const { workspace, show } = context;
  const path = show(document.path);
  if (placeOf(workspace, document)?.name === "archive")
    throw new Refusal(`${path} is in the archive already.`, "Nothing is left to do.");
  const [disputed] = disputesIn(document);
  if (disputed)
    throw new Refusal(`${disputed.id} is DISPUTED.`, legalStep("DISPUTED", path, disputed.id));

  const pending = context.args.force ? [] : uncommittedWork(workspace, document);
  if (pending.length > 0) {
    const message = `The work is not committed: ${listOf(pending.map(show))}.`;
    throw new Refusal(message, "Commit it first, or pass --force.");
  }
}

/** The edits that keep the supersessions of one file whole when the plan, which may be that file, moves. */
function supersessionRepairs(workspace: Workspace, path: string, move: Move, home: string) {
  const document = workspace.document(path);
  const frontmatter = document?.kind.startsWith("plan-pact/") && markdownOf(document).frontmatter;
  if (!document || !frontmatter) return [];
  return LINK_KEYS.flatMap((key) => {
    const target = linkTarget(workspace, document, key);
    if (target === undefined || (target !== move.from && path !== move.from)) return [];
    const fromHome = pathBetween(workspace, home, target === move.from ? move.to : target);
    return fromHome === fieldOf(document, key) ? [] : frontmatter.set(key, fromHome);
  });
}
