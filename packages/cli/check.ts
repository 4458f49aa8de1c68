// Runs `planlint check`, and prints its report.
import { builtins } from "#builtins";
import { runCheck } from "#commands";
import type { CheckOptions } from "#commands";
import { Project } from "#config";
import { count, isError, UsageError } from "#kernel";
import { github } from "./reporters/github.ts";
import { json } from "./reporters/json.ts";
import { pretty } from "./reporters/pretty.ts";
import { sarif } from "./reporters/sarif.ts";
import { print, printNote, readStdin, withProgress } from "./terminal.ts";
import { watch } from "./watch.ts";
import type { Pass } from "./watch.ts";

export const REPORTERS = { pretty, json, github, sarif };

interface Flags extends CheckOptions {
  readonly format: keyof typeof REPORTERS;
  readonly maxWarnings?: number;
  readonly quiet?: boolean;
  readonly watch?: boolean;
  readonly stdinFilename?: string;
}

export async function check(paths: string[], flags: Flags): Promise<void> {
  const { stdinFilename: path } = flags;
  const open = () => Project.open(builtins, flags);
  if (flags.watch) {
    if (path !== undefined || flags.staged || flags.updateBaseline) {
      throw new UsageError(
        "--watch cannot be used with --stdin-filename, --staged or --update-baseline.",
      );
    }
    return watch(open, (project) => pass(project, { ...flags, paths }));
  }
  const unsaved = path === undefined ? undefined : { path, text: await readStdin() };
  const { output, notes } = await pass(open(), { ...flags, paths, unsaved });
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
