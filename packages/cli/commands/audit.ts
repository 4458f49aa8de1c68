import type { Command } from "commander";
import type { AuditOptions } from "#review";
import { append, formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { reviewPart } from "../parts.ts";
import { sanitize, print, printJson } from "../terminal.ts";

export function auditCommand(program: Command): void {
  withProjectFlags(program.command("audit"))
    .description("compare what the plans say with what changed in Git")
    .argument("[plan...]", "by default, the changed plans, and live ones that name a changed file")
    .requiredOption("--since <ref>", "from the merge base with this ref to the working tree")
    .option("--ignore <glob>", "pass over these files; may be repeated", append)
    .option("--strict", "exit 1 on any finding, or a plan that cannot be read")
    .addOption(formatFlag(["pretty", "json", "markdown"]))
    .action(async (paths: string[], flags: CommonFlags & AuditOptions) => {
      const { auditOf, showAudit } = reviewPart();
      const audit = await auditOf(projectOf(flags), { ...flags, paths });
      if (flags.format === "json") printJson(audit);
      else print(sanitize(showAudit(audit, flags.format)));
      if (flags.strict && audit.findings.length + audit.unreadable.length > 0) process.exitCode = 1;
    });
}
