import { Option } from "commander";
import type { Command } from "commander";
import type { ProjectOptions } from "#config";
import { UsageError } from "#kernel";
import { projectOf, withProjectFlags } from "../options.ts";
import { guidePart } from "../parts.ts";
import { sanitize, print } from "../terminal.ts";

type Flags = ProjectOptions & { write?: boolean; skills?: string };

export function guideCommand(program: Command): void {
  withProjectFlags(program.command("guide"))
    .description("tell an agent how to work under a protocol")
    .argument("[pack]", "by default, those in use here")
    .option("--write", "keep it in one marked block of AGENTS.md")
    .addOption(
      new Option("--skills [folder]", "write a skill for each pack").preset(".claude/skills"),
    )
    .action(async (pack: string | undefined, flags: Flags) => {
      const { guidesOf, headed, writeGuides } = guidePart();
      const project = projectOf(flags);
      const guides = await guidesOf(project, pack);
      if (guides.length === 0)
        throw new UsageError(
          "No protocol is in use here.",
          "Name a pack, as in: planlint guide plan-pact",
        );
      const { write: agentsFile = false, skills } = flags;
      if (!agentsFile && skills === undefined)
        return print(sanitize(guides.map(headed).join("\n")));
      const written = await writeGuides(project.cwd, guides, { agentsFile, skills });
      print(written.map((path) => `Wrote ${path}.\n`).join("") || "Everything is up to date.\n");
    });
}
