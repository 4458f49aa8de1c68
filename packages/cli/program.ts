import { existsSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { isKebabCase, nearest, UsageError } from "#kernel";
import manifest from "../../package.json" with { type: "json" };
import { addDeclaredCommands } from "./commands/actions.ts";
import { auditCommand } from "./commands/audit.ts";
import { checkCommand } from "./commands/check.ts";
import { configCommand } from "./commands/config.ts";
import { evidenceCommand } from "./commands/evidence.ts";
import { explainCommand } from "./commands/explain.ts";
import { guideCommand } from "./commands/guide.ts";
import { hookCommand } from "./commands/hook.ts";
import { failureStatus } from "./failure-status.ts";
import { initCommand } from "./commands/init.ts";
import { lspCommand } from "./commands/lsp.ts";
import { mcpCommand } from "./commands/mcp.ts";
import { mergeCommand } from "./commands/merge.ts";
import { priorArtCommand } from "./commands/prior-art.ts";
import { reviewCommand } from "./commands/review.ts";
import { rulesCommand } from "./commands/rules.ts";
import { statusCommand } from "./commands/status.ts";
import { switchCommand } from "./commands/switch.ts";
import { traceCommand } from "./commands/trace.ts";
import { isUsersName } from "./users-names.ts";
import { print } from "./terminal.ts";

const COMMANDS = new Map([
  ["check", checkCommand],
  ["init", initCommand],
  ["switch", switchCommand],
  ["rules", rulesCommand],
  ["explain", explainCommand],
  ["config", configCommand],
  ["status", statusCommand],
  ["prior-art", priorArtCommand],
  ["review", reviewCommand],
  ["trace", traceCommand],
  ["audit", auditCommand],
  ["evidence", evidenceCommand],
  ["merge", mergeCommand],
  ["guide", guideCommand],
  ["hook", hookCommand],
  ["mcp", mcpCommand],
  ["lsp", lspCommand],
]);

/** A user's pack or folder wins over a command of the same name, unless other programs run that. */
const RESERVED = new Set(["check", "hook", "mcp", "lsp"]);

export async function run(args: readonly string[]): Promise<void> {
  const program = new Command("planlint")
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .configureOutput({ writeOut: print })
    .exitOverride()
    .addHelpText("after", "\nExit status: 0 clean or done, 1 errors or refused, 2 could not run.");
  // Only the command that was asked for is built, since each costs start-up time.
  const [first = "check"] = args;
  const mayYield = COMMANDS.has(first) && !RESERVED.has(first);
  const asked = mayYield && (await isUsersName(args)) ? undefined : COMMANDS.get(first);
  const wantsOverview = ["--help", "-h", "help"].includes(first);
  for (const add of wantsOverview ? COMMANDS.values() : [asked ?? checkCommand]) add(program);
  if (wantsOverview || (!asked && isKebabCase(first))) await addDeclaredCommands(program, args);
  rejectMisspeltCommand(args[0], program);
  if (first.startsWith("-") && !wantsOverview) rejectLateCommand(args);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : failureStatus(args);
  }
}

/** `check` is the default command, so a mistyped one would be taken for a missing path. */
function rejectMisspeltCommand(first: string | undefined, program: Command): void {
  const names = ["help", ...COMMANDS.keys(), ...program.commands.map((command) => command.name())];
  if (!first || !/^\w[\w-]*$/.test(first) || names.includes(first) || existsSync(first)) return;
  const meant = nearest(first, names);
  const hint = meant ? `Did you mean "${meant}"?` : "planlint --help lists the commands.";
  throw new UsageError(`${first} is neither a command nor a path.`, hint);
}

function rejectLateCommand(args: readonly string[]): void {
  const late = args.find(
    (word, at) => COMMANDS.has(word) && args[at - 1] !== "--since" && !existsSync(word),
  );
  if (late) throw new UsageError(`The command goes before its flags.`, `Run: planlint ${late} …`);
}
