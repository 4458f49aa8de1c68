import type { Command } from "commander";
import { runCheck } from "#commands";
import type { CheckOptions } from "#commands";
import type { Project } from "#config";
import { count, isError, UsageError } from "#kernel";
import { formatFlag, projectOf, wholeNumber, withProjectFlags } from "../options.ts";
import { github } from "../reporters/github.ts";
import { json } from "../reporters/json.ts";
import { pretty } from "../reporters/pretty.ts";
import { sarif } from "../reporters/sarif.ts";
import { print, printNote, readStdin, withProgress } from "../terminal.ts";
import { watch } from "../watch.ts";
import type { Pass } from "../watch.ts";

const REPORTERS = { pretty, json, github, sarif };

interface Flags extends CheckOptions {
  readonly format: keyof typeof REPORTERS;
  readonly maxWarnings?: number;
  readonly quiet?: boolean;
  readonly watch?: boolean;
  readonly stdinFilename?: string;
}

export function checkCommand(command: Command): void {
  withProjectFlags(command)
    .description("lint plans (the default command)")
    .argument("[path...]", "files and folders; by default, the working directory")
    .addOption(formatFlag(Object.keys(REPORTERS)))
    .option("--fix", "fix what can be fixed automatically")
    .option("--since <ref>", "also check what changed since the merge base with this ref")
    .option("--staged", "check the index, and what changed since HEAD")
    .option("--update-baseline", "accept today's diagnostics, so that only new ones fail")
    .option("--watch", "check again whenever a plan or the config changes")
    .option("--max-warnings <count>", "fail on more warnings than this", wholeNumber)
    .option("--quiet", "show errors only")
    .option("--stdin-filename <path>", "check standard input as if it were saved at this path")
    .option("--allow-unmatched", "skip a named file that no pack claims")
    .action(check);
}

async function check(paths: string[], flags: Flags): Promise<void> {
  const { stdinFilename: path } = flags;
  if (flags.watch) {
    if (path !== undefined || flags.staged || flags.updateBaseline) {
      throw new UsageError(
        "--watch cannot be used with --stdin-filename, --staged or --update-baseline.",
      );
    }
    return watch(flags, (project) => pass(project, { ...flags, paths }));
  }
  const unsaved = path === undefined ? undefined : { path, text: await readStdin() };
  const { output, notes } = await pass(projectOf(flags), { ...flags, paths, unsaved });
  print(output);
  notes.forEach(printNote);
}

async function pass(project: Project, flags: Flags): Promise<Pass> {
  const { format, quiet = false, maxWarnings = Infinity } = flags;
  const result = await withProgress((onProgress) => runCheck(project, { ...flags, onProgress }));
  const errors = result.diagnostics.filter(isError);
  const warnings = result.diagnostics.length - errors.length;
  process.exitCode = errors.length > 0 || warnings > maxWarnings ? 1 : 0;

  const notes = [...result.notes];
  if (result.emptyNote && format !== "pretty") notes.push(result.emptyNote);
  if (warnings > maxWarnings) {
    notes.push(`Found ${count(warnings, "warning")}, but --max-warnings is ${maxWarnings}.`);
  }
  const shown = quiet ? { ...result, diagnostics: errors } : result;
  const output = await REPORTERS[format](shown, { quiet, project });
  return { output, notes, paths: result.files.map((file) => file.path) };
}
