import type { Command } from "commander";
import { count, isError, runCheck } from "../../kernel/mod.ts";
import type { CheckOptions } from "../../kernel/mod.ts";
import { formatFlag, projectOf, wholeNumber, withProjectFlags } from "../options.ts";
import { withProgress } from "../progress.ts";
import { json } from "../reporters/json.ts";
import { pretty } from "../reporters/pretty.ts";
import { print, printNote, readStdin } from "../terminal.ts";

const REPORTERS = { pretty, json };

interface Flags extends CheckOptions {
  readonly format: keyof typeof REPORTERS;
  readonly maxWarnings?: number;
  readonly quiet?: boolean;
  readonly stdinFilename?: string;
}

export function checkCommand(program: Command): void {
  withProjectFlags(program.command("check", { isDefault: true }))
    .description("lint plans (the default command)")
    .argument("[path...]", "files and folders; by default, the working directory")
    .addOption(formatFlag(Object.keys(REPORTERS)))
    .option("--fix", "repair what is mechanical")
    .option("--since <ref>", "also check what changed since the merge base with this ref")
    .option("--staged", "check the index, and what changed since HEAD")
    .option("--update-baseline", "accept today's diagnostics, so that only new ones fail")
    .option("--max-warnings <count>", "fail on more warnings than this", wholeNumber)
    .option("--quiet", "show errors only")
    .option("--stdin-filename <path>", "check standard input as if it were saved at this path")
    .option("--allow-unmatched", "pass over a named file that no pack claims")
    .action(check);
}

async function check(paths: string[], flags: Flags): Promise<void> {
  const { stdinFilename: path, maxWarnings = Infinity } = flags;
  const unsaved = path === undefined ? undefined : { path, text: await readStdin() };
  const result = await withProgress((onProgress) =>
    runCheck(projectOf(flags), { ...flags, paths, unsaved, onProgress }),
  );

  const errors = result.findings.filter(isError);
  const warnings = result.findings.length - errors.length;
  print(REPORTERS[flags.format](flags.quiet ? { ...result, findings: errors } : result, flags));
  if (result.emptyNote && flags.format !== "pretty") printNote(result.emptyNote);
  if (warnings > maxWarnings) {
    printNote(`Found ${count(warnings, "warning")}, but --max-warnings is ${maxWarnings}.`);
  }
  process.exitCode = errors.length > 0 || warnings > maxWarnings ? 1 : 0;
}
