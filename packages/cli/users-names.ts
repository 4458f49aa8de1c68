// A command that a later release adds must not take over a command line that worked before it.
import { existsSync } from "node:fs";
import { Command } from "commander";
import { findTargets } from "#config";
import { claimOf } from "#kernel";
import { loadForArguments } from "./commands/actions.ts";
import { checkCommand } from "./commands/check.ts";

/** Whether the first word names the user's pack, or a folder of plans with arguments that suit `check`. */
export async function isUsersName(args: readonly string[]): Promise<boolean> {
  const [first = ""] = args;
  const { project, config } = await loadForArguments(args);
  if (config.catalog.outlines.has(first)) return true;
  if (!existsSync(first) || !suitsCheck(args)) return false;
  const targets = await findTargets(project, [first]);
  return targets.some(({ workspace, path }) => claimOf(workspace, path));
}

function suitsCheck(args: readonly string[]): boolean {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  checkCommand(program);
  try {
    const parsed = program.commands[0]?.parseOptions([...args]);
    return parsed?.unknown.length === 0 && parsed.operands.every((path) => existsSync(path));
  } catch {
    // A flag has a value that `check` does not take.
    return false;
  }
}
