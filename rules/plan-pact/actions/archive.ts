import { posix } from "node:path";
import { unescape } from "node:querystring";
import { defineAction, listOf, Refusal } from "planlint/authoring";
import type { ActionContext, Document, FileEdit, TextEdit, Workspace } from "planlint/authoring";
import { linksOf, markdownOf } from "planlint/markdown";
import { fieldOf, isFinished } from "../frontmatter.ts";
import { legalStep } from "../lifecycles.ts";
import { LINK_KEYS, linkTarget, placeOf, uncommittedWork } from "../links.ts";
import { registered, stateOf } from "../plan.ts";
import { archiveFolder, pactSettings } from "../settings.ts";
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
    const home = placeOf(workspace, document)?.home ?? ".";
    const folder = posix.join(home, archiveFolder(pactSettings(context)));
    const name = posix.basename(document.path);
    const move = { from: document.path, to: posix.join(folder, name) };
    refuseUnfinished(context, document);

    const completion = isFinished(status) ? [] : [frontmatter.set("status", "complete")];
    const own = [...completion, ...repairs(workspace, move.from, move, home)];
    const others = workspace.find("**/*.md").flatMap((path): FileEdit[] => {
      const mayLink = path !== move.from && workspace.read(path)?.includes(name);
      const edits = mayLink ? repairs(workspace, path, move, home) : [];
      return edits.length > 0 ? [{ path, edits }] : [];
    });
    return {
      edits: [{ path: move.from, edits: own, moveTo: move.to }, ...others],
      result: {
        path: show(move.to),
        from: show(move.from),
        relinked: others.map(({ path }) => show(path)),
      },
      text: `${show(move.to)}\n`,
    };
  },
});

function refuseUnfinished(context: ActionContext<{ force?: boolean }>, document: Document) {
  const { workspace, show } = context;
  if (placeOf(workspace, document)?.name === "archive") {
    throw new Refusal(
      `${show(document.path)} is in the archive already.`,
      "Nothing is left to do.",
    );
  }
  const disputed = registered(document).find((thread) => stateOf(thread) === "DISPUTED");
  if (disputed) {
    throw new Refusal(
      `${disputed.id} is DISPUTED.`,
      legalStep("DISPUTED", show(document.path), disputed.id),
    );
  }

  const pending = context.args.force ? [] : uncommittedWork(workspace, document);
  if (pending.length > 0) {
    const message = `The work is not committed: ${listOf(pending.map(show))}.`;
    throw new Refusal(message, "Commit it first, or pass --force.");
  }
}

/** The edits that keep the links of one file whole when the plan, which may be that file, moves. */
function repairs(workspace: Workspace, path: string, move: Move, home: string): TextEdit[] {
  const moved = (place: string) => (place === move.from ? move.to : place);
  const edits = linksOf(workspace.read(path) ?? "").flatMap(({ range, text }): TextEdit[] => {
    const [, typed = "", suffix = ""] = /^([^#?]*)(.*)/s.exec(text) ?? [];
    const href = unescape(typed);
    if (href === "" || /^[a-z][\w+.-]*:|^\/\//i.test(href)) return [];
    const isRooted = href.startsWith("/");
    const target = isRooted ? posix.join(home, href) : posix.join(posix.dirname(path), href);
    if (target !== move.from && (path !== move.from || isRooted)) return [];

    const start = isRooted ? home : posix.dirname(moved(path));
    const way = between(workspace, start, moved(target)) + (href.endsWith("/") ? "/" : "");
    const needsEncoding = href !== typed || (way.includes(" ") && !typed.includes(" "));
    return [
      { range, text: (isRooted ? "/" : "") + (needsEncoding ? encodeURI(way) : way) + suffix },
    ];
  });

  const document = workspace.document(path);
  const frontmatter = document?.kind.startsWith("plan-pact/") && markdownOf(document).frontmatter;
  if (!document || !frontmatter) return edits;
  for (const key of LINK_KEYS) {
    const target = linkTarget(workspace, document, key);
    if (target === undefined || (target !== move.from && path !== move.from)) continue;
    const fromHome = between(workspace, home, moved(target));
    if (fromHome !== fieldOf(document, key)) edits.push(frontmatter.set(key, fromHome));
  }
  return edits;
}

function between({ root }: Workspace, folder: string, target: string): string {
  const absolute = (path: string) => posix.join("/", root.replaceAll("\\", "/"), path);
  return posix.relative(absolute(folder), absolute(target)) || ".";
}
