import type { Command } from "commander";
import type { ProjectOptions } from "#config";
import { projectOf, withProjectFlags } from "../options.ts";
import { mcp } from "../parts.ts";
import { reserveStdout } from "../terminal.ts";

export function mcpCommand(program: Command): void {
  withProjectFlags(program.command("mcp"))
    .description("serve an agent, by MCP over stdio")
    .action(async (flags: ProjectOptions) => {
      reserveStdout();
      await mcp().serveMcp(() => projectOf(flags));
    });
}
