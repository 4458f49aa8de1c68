import type { Command } from "commander";
import type { ProjectOptions } from "#config";
import { serveMcp } from "#mcp";
import { projectOf, withProjectFlags } from "../options.ts";
import { reserveStdout } from "../terminal.ts";

export function mcpCommand(program: Command): void {
  withProjectFlags(program.command("mcp"))
    .description("serve the checks and actions to an agent, by MCP over stdio")
    .action(async (flags: ProjectOptions) => {
      reserveStdout();
      await serveMcp(() => projectOf(flags));
    });
}
