import type { TreeWorkspace } from "#config";
import {
  claimOf,
  commandLine,
  count,
  isError,
  lazy,
  lint,
  localTime,
  Refusal,
  toDiagnostic,
  UsageError,
} from "#kernel";
import type { ActionContext, Document } from "#kernel";

const crypto = lazy<typeof import("node:crypto")>("node:crypto");

/** The outside world, as an action sees it. Tests give their own. */
export type World = Pick<ActionContext, "actor" | "now" | "env" | "random">;

export function actionContext(
  workspace: TreeWorkspace,
  pack: string,
  args: ActionContext["args"],
  world: Partial<World>,
): ActionContext {
  const { actor = "unknown", now = new Date(), env = process.env } = world;
  const show = (path: string) => workspace.show(path);

  function open(path: string, wanted: string): Document {
    if (!workspace.stat(path)) throw new UsageError(`${show(path)} does not exist.`);
    const claim = claimOf(workspace, path, true);
    if (!claim || ![claim.kind.id, claim.kind.pack].includes(wanted)) {
      throw new UsageError(`${show(path)} is not a ${wanted} document.`);
    }
    if (claim.problem)
      throw new Refusal(`${show(path)}: ${claim.problem.message}`, claim.problem.hint);
    return claim.document;
  }

  function diagnosticsOf(document: Document, except: readonly string[] = []) {
    const kind = workspace.config.kinds.find(({ id }) => id === document.kind);
    return kind
      ? lint(workspace, { kind, document, problem: undefined }, except).map(toDiagnostic)
      : [];
  }

  function openSound(path: string, wanted: string, except?: readonly string[]): Document {
    const document = open(path, wanted);
    const errors = diagnosticsOf(document, except).filter(isError);
    if (errors.length === 0) return document;
    const lines = errors
      .slice(0, 10)
      .map(({ line, message, rule }) => `line ${line}: ${message} (${rule})`);
    const summary = `${show(path)} has ${count(errors.length, "error")}.`;
    throw unreadable(path, [summary, ...lines].join("\n"));
  }

  function unreadable(path: string, message: string): Refusal {
    const command = commandLine("check", show(path));
    return new Refusal(message, { text: "First fix what this reports:", command });
  }

  return {
    args,
    settings: workspace.config.settingsOf(pack),
    workspace,
    actor,
    now,
    today: localTime(now).slice(0, 10),
    time: now.toISOString().replace(/\.\d+/, ""),
    env,
    random: world.random ?? ((bytes) => crypto().randomBytes(bytes).toString("hex")),
    open,
    openSound,
    unreadable,
    lint: diagnosticsOf,
    show,
  };
}
