import type { Command } from "commander";
import { append, formatFlag, projectOf, wholeNumber, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { priorArtPart } from "../parts.ts";
import { withProgress } from "../progress.ts";
import { briefText } from "../reporters/brief.ts";
import { print, printJson } from "../terminal.ts";

interface Flags extends CommonFlags {
  readonly file?: string[];
  readonly dir?: string[];
  readonly for?: string;
  readonly only?: number;
}

export function priorArtCommand(program: Command): void {
  const { briefOn, FINDING_COUNT } = priorArtPart();
  withProjectFlags(program.command("prior-art"))
    .description("show what earlier plans decided")
    .argument("<subject...>", "what you are about to plan")
    .option("--file <path>", "a file or folder that the work will touch; may be repeated", append)
    .option("--dir <folder>", "read the plans here, and nowhere else; may be repeated", append)
    .option("--for <plan>", "the plan being written, whose reference numbers are continued")
    .option("--only <number>", `give just this finding, from 1 to ${FINDING_COUNT}`, wholeNumber)
    .addOption(formatFlag())
    .action(async (words: string[], flags: Flags) => {
      const options = { ...flags, files: flags.file, dirs: flags.dir };
      const brief = await withProgress((onProgress) =>
        briefOn(projectOf(flags), words.join(" "), { ...options, onProgress }),
      );
      if (flags.format === "json") printJson(brief);
      else print(briefText(brief));
    });
}
