import { posix } from "node:path";
import { pathArgument, Refusal, UsageError } from "planlint/authoring";
import type { ActionContext, Document } from "planlint/authoring";
import { BOARD_FILES, filesIn, IN_BOTH_FORMATS, PLAN_FILES } from "../folder.ts";

export const dir = pathArgument("the plan's folder");

/** Undefined where the plan has no board yet. */
export function openBoard(context: ActionContext<{ dir: string }>): Document | undefined {
  const { args, workspace, open, show } = context;
  const [path, rival] = filesIn(workspace, args.dir, BOARD_FILES);
  const message = `${show(args.dir)} has a board in both formats, so neither is read.`;
  if (rival) throw new Refusal(message, IN_BOTH_FORMATS);
  if (path) return open(path, "qstack/board");

  const [plan] = filesIn(workspace, args.dir, PLAN_FILES);
  if (!plan) throw new UsageError(`${show(posix.join(args.dir, PLAN_FILES[0]))} does not exist.`);
  open(plan, "qstack");
  return undefined;
}
