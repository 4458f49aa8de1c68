import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { CallToolResult, jsonSchemaValidator } from "@modelcontextprotocol/server";
import { runnableHint, withRunnableCommands } from "#config";
import type { Project } from "#config";
import { adviceIn, isExpected, messageOf, toJson } from "#kernel";
import manifest from "../../../package.json" with { type: "json" };
import { bounded } from "./bounded.ts";
import { inputSchemaOf } from "./input-schema.ts";
import { folderToServe } from "./packages.ts";
import { placeCall, withWorktree } from "./places.ts";
import { READERS, toolsFor } from "./tools.ts";
import type { Tool } from "./tools.ts";

const INSTRUCTIONS = `These tools check plan documents and move them through their protocols. \
Prefer an action to editing a log or a status by hand, and run check after you edit a plan. \
Human-only steps are not offered: ask the user to take them.`;

/** The arguments of a call, as the client sent them. */
type Given = Record<string, unknown>;

/** The kernel checks the arguments itself, and its messages name the nearest valid one. */
const UNCHECKED = {
  getValidator: () => (data: unknown) => ({ valid: true, data, errorMessage: undefined }),
} as jsonSchemaValidator;

/** @param open Called for every request, so that each sees the config as it is by then. */
export async function serveMcp(open: () => Project): Promise<void> {
  const { fromJsonSchema, McpServer } = await import("@modelcontextprotocol/server");
  const { serveStdio, StdioServerTransport } = await import("@modelcontextprotocol/server/stdio");
  let [home, tools] = [".", READERS];
  const openHome = () => open().movedTo(home);
  try {
    home = await folderToServe(open());
    tools = await toolsFor(openHome());
  } catch (error) {
    // A client shows little of a server that fails to start. Each of the readers names the cause.
    if (!isExpected(error)) throw error;
  }
  // Calls that are sent together run in their order, since a later one may build on an earlier.
  let queue: Promise<unknown> = Promise.resolve();

  // A transport drops the calls under way when its input ends, so its own input never does.
  // The process ends by itself once standard input is closed and every call is answered.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  const createServer = () => {
    const { name, version } = manifest;
    const server = new McpServer({ name, version }, { instructions: INSTRUCTIONS });
    for (const tool of tools) {
      const schema = inputSchemaOf(withWorktree(tool.args));
      const inputSchema = fromJsonSchema<Given>(schema, UNCHECKED);
      const annotations = { readOnlyHint: tool.readOnly, openWorldHint: false };
      const declaration = { description: tool.description, inputSchema, annotations };
      server.registerTool(tool.name, declaration, (given, { mcpReq: { signal } }) => {
        const result = queue.then(() => call(tool, given, openHome, signal));
        queue = result;
        return result;
      });
    }
    return server;
  };
  serveStdio(createServer, { transport: new StdioServerTransport(input) });
}

async function call(tool: Tool, given: Given, open: () => Project, signal: AbortSignal) {
  try {
    // A cancellation that has arrived is read first.
    await setImmediate();
    signal.throwIfAborted();
    const { project, values } = await placeCall(open(), tool.args, given);
    const result = await tool.run(project, values, signal);
    return reply(tool.readOnly ? result : { ...result, ranIn: project.cwd });
  } catch (error) {
    const failure = { error: messageOf(error), hint: runnableHint(adviceIn(error)) };
    return { ...reply(failure), isError: true };
  }
}

function reply(result: object): CallToolResult {
  const text = toJson(bounded(withRunnableCommands(result)));
  return { content: [{ type: "text", text }], structuredContent: JSON.parse(text) as object };
}
