import type { Command } from "commander";
import { check, REPORTERS } from "../check.ts";
import { formatFlag, wholeNumber, withProjectFlags } from "../options.ts";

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
