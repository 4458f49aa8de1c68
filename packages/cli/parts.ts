// The packages that only some commands need.
import { lazy } from "#kernel";

export const briefing = lazy<typeof import("#briefing")>("#briefing");
export const editor = lazy<typeof import("#editor")>("#editor");
export const hook = lazy<typeof import("#hook")>("#hook");
export const mcp = lazy<typeof import("#mcp")>("#mcp");
export const setup = lazy<typeof import("#setup")>("#setup");
