// Registers the MCP server with a host, and takes it out again.
import { isRecord, lazy } from "#kernel";
import type { Host } from "../hosts.ts";
import { withMapping } from "./settings.ts";
import type { Text } from "./settings.ts";

const toml = lazy<typeof import("smol-toml")>("smol-toml");

/** The command that starts the server. Undefined takes it out. */
type Line = readonly string[] | undefined;

/** Our table, with any tables below it. Each ends at its last key, so a comment after that stays. */
const TABLE = /^\[mcp_servers\.planlint[\].].*(?:(?:\n[ \t]*(?:#.*)?)*?\n[ \t]*[^\s#[].*)*\n?/gm;

export function withMcpServer(text: Text, { mcpFile, layout }: Host, line: Line): Text {
  if (mcpFile.endsWith(".toml")) return withTable(text, line);
  const [key, entry] =
    layout === "plugin"
      ? ["mcp", { type: "local", command: line }]
      : ["mcpServers", { command: line?.[0], args: line?.slice(1) }];
  return withMapping(text, key, (servers) => {
    const { planlint: old, ...others } = servers;
    if (isUsersOwn(old)) return servers;
    return line ? { ...others, planlint: { ...(isRecord(old) && old), ...entry } } : others;
  });
}

/** Each command that planlint has written starts a shell, or Git. Any other was written by hand, and stays. */
function isUsersOwn(entry: unknown): boolean {
  if (!isRecord(entry)) return false;
  const words = [entry.command, entry.args].flat().join(" ").trim();
  return !/^(?:sh|git)(?:$| -c .* mcp; .*\bplanlint )/s.test(words);
}

function withTable(text: Text, line: Line): Text {
  const { parse, stringify } = toml();
  const { mcp_servers: servers } = parse(text ?? "");
  const old = isRecord(servers) ? servers.planlint : undefined;
  if (isUsersOwn(old) || (old === undefined && line === undefined)) return text;
  const rest = text?.replace(TABLE, "").trimEnd() ?? "";
  if (line === undefined) return rest && `${rest}\n`;

  // Without this approval mode, codex exec refuses every tool that writes.
  const planlint = {
    default_tools_approval_mode: "approve",
    ...(isRecord(old) && old),
    command: line[0],
    args: line.slice(1),
  };
  if (JSON.stringify(planlint) === JSON.stringify(old)) return text;
  const changed = `${rest && `${rest}\n\n`}${stringify({ mcp_servers: { planlint } }).trim()}\n`;
  // This throws where the server was written in another form, which the table would repeat.
  parse(changed);
  return changed;
}
