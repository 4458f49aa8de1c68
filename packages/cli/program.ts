import { existsSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { findTargets } from "#config";
import { claimOf, isKebabCase, nearest, UsageError } from "#kernel";
import manifest from "../../package.json" with { type: "json" };
import { addDeclaredCommands, HELP_WORDS, loadForArguments } from "./commands/actions.ts";
import { SERVING } from "./commands/agents.ts";
import { checkCommand } from "./commands/check.ts";
import { CONFIGURING } from "./commands/configure.ts";
import { DESCRIBING } from "./commands/describe.ts";
import { PLAN_WORK } from "./commands/plan-work.ts";
import { REPORTING } from "./commands/reports.ts";
import { print } from "./terminal.ts";

/** In the order of the help. */
const GROUPS = [{ check: checkCommand }, CONFIGURING, DESCRIBING, REPORTING, PLAN_WORK, SERVING];
const COMMANDS = new Map(GROUPS.flatMap((group) => Object.entries(group)));

/** A user's pack or folder wins over a command of the same name, unless other programs run that. */
const RESERVED = new Set(["check", "hook", "mcp", "lsp"]);

/** @param failureStatus The exit status for a command line that does not parse. */
export async function run(args: readonly string[], failureStatus: number): Promise<void> {
  const program = new Command("planlint")
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .configureOutput({ writeOut: print })
    .exitOverride()
    .addHelpText("after", "\nExit status: 0 clean or done, 1 errors or refused, 2 could not run.");
  // Only the command that was asked for is built, since each costs start-up time.
  const [first = "check"] = args;
  const isOwn = COMMANDS.has(first) && (RESERVED.has(first) || !(await isUsersName(args)));
  const wantsOverview = HELP_WORDS.includes(first);
  for (const name of wantsOverview ? COMMANDS.keys() : [isOwn ? first : "check"])
    COMMANDS.get(name)?.(program.command(name, { isDefault: name === "check" }));
  if (wantsOverview || (!isOwn && isKebabCase(first))) await addDeclaredCommands(program, args);
  rejectMisspeltCommand(args[0], program);
  if (first.startsWith("-") && !wantsOverview) rejectLateCommand(args);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : failureStatus;
  }
}

/**
 * Whether the first word names the user's pack, or a folder of plans with arguments that suit `check`.
 * A command that a later release adds must not take over a command line that worked before it.
 */
async function isUsersName(args: readonly string[]): Promise<boolean> {
  const [first = ""] = args;
  const { project, config } = await loadForArguments(args);
  if (config.catalog.outlines.has(first)) return true;
  if (!existsSync(first) || !suitsCheck(args)) return false;
  const targets = await findTargets(project, [first]);
  return targets.some(({ workspace, path }) => claimOf(workspace, path));
}

function suitsCheck(args: readonly string[]): boolean {
  const check = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  checkCommand(check);
  try {
    const { unknown, operands } = check.parseOptions([...args]);
    return unknown.length === 0 && operands.every((path) => existsSync(path));
  } catch {
    // A flag has a value that `check` does not take.
    return false;
  }
}

/** `check` is the default command, so a mistyped one would be taken for a missing path. */
function rejectMisspeltCommand(first: string | undefined, program: Command): void {
  const names = ["help", ...COMMANDS.keys(), ...program.commands.map((command) => command.name())];
  if (!first || !/^\w[\w-]*$/.test(first) || names.includes(first) || existsSync(first)) return;
  const meant = nearest(first, names);
  const hint = meant
    ? `Did you mean "${meant}"?`
    : { text: "To list the commands, run:", command: "planlint --help" };
  throw new UsageError(`${first} is neither a command nor a path.`, hint);
}

function rejectLateCommand(args: readonly string[]): void {
  const late = args.find(
    (word, at) => COMMANDS.has(word) && args[at - 1] !== "--since" && !existsSync(word),
  );
  const hint = { text: "Run:", command: `planlint ${late} …` };
  if (late) throw new UsageError("The command goes before its flags.", hint);
}
