import { posix } from "node:path";
import { pathArgument, Refusal, UsageError } from "planlint/authoring";
import type { ActionContext } from "planlint/authoring";
import { Board, foldOf } from "../board/fold.ts";
import { linesOf } from "../board/lines.ts";
import { BOARD_FILES, filesIn, IN_BOTH_FORMATS, PLAN_FILES } from "../folder.ts";

export const dir = pathArgument("the plan's folder");

/** A plan that has no board yet gives no document, and an empty board. */
export function openBoard({ args, workspace, open, show }: ActionContext<{ dir: string }>) {
  const [path, rival] = filesIn(workspace, args.dir, BOARD_FILES);
  const message = `${show(args.dir)} has a board in both formats, so neither is read.`;
  if (rival) throw new Refusal(message, IN_BOTH_FORMATS);
  const document = path === undefined ? undefined : open(path, "qstack/board");
  if (document) return { document, board: foldOf(document), ...linesOf(document) };

  const [plan] = filesIn(workspace, args.dir, PLAN_FILES);
  if (!plan) throw new UsageError(`${show(posix.join(args.dir, PLAN_FILES[0]))} does not exist.`);
  open(plan, "qstack");
  return { document, board: new Board(), broken: [], retired: false };
}
