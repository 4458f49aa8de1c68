import type { Command } from "commander";
import { serveMcp } from "../../agents/mcp/mod.ts";
import type { ProjectOptions } from "../../kernel/mod.ts";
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
