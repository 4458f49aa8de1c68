// The packages that only some commands need.
import { lazy } from "#kernel";

export const statusPart = lazy<typeof import("#status")>("#status");
export const reviewPart = lazy<typeof import("#review")>("#review");
export const priorArtPart = lazy<typeof import("#prior-art")>("#prior-art");
export const guidePart = lazy<typeof import("#guide")>("#guide");
export const mergePart = lazy<typeof import("#merge")>("#merge");
export const editor = lazy<typeof import("#editor")>("#editor");
export const hook = lazy<typeof import("#hook")>("#hook");
export const mcp = lazy<typeof import("#mcp")>("#mcp");
export const setup = lazy<typeof import("#setup")>("#setup");
export const tracePart = lazy<typeof import("#trace")>("#trace");
