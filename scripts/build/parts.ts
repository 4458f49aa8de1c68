// The files of dist/. A run loads only those that it needs.
import { builtins } from "../../packages/planlint/builtins.ts";

export interface Part {
  /** Its name in dist/, without the extension. */
  readonly name: string;
  /** The source file, or the package, that it is bundled from. */
  readonly door: string;
  /** Whether it is loaded on first use. No module may then touch it at its top level. */
  readonly lazy?: boolean;
}

export const OWN: readonly Part[] = [
  { name: "cli", door: "packages/cli/bin.ts" },
  { name: "org-plan", door: "packages/cli/org-plan-bin.ts" },
  { name: "planlint", door: "packages/planlint/mod.ts" },
  { name: "markdown", door: "packages/markdown/mod.ts" },
  { name: "testing", door: "packages/testing/mod.ts" },
  { name: "kernel", door: "packages/kernel/mod.ts" },
  { name: "authoring", door: "packages/authoring/mod.ts" },
  { name: "files", door: "packages/files/mod.ts" },
  { name: "config", door: "packages/config/mod.ts" },
  { name: "commands", door: "packages/commands/mod.ts" },
  { name: "import-default", door: "packages/config/import-default.ts", lazy: true },
  { name: "main", door: "packages/cli/main.ts" },
  { name: "builtins", door: "packages/planlint/builtins.ts", lazy: true },
  { name: "briefing", door: "packages/briefing/mod.ts", lazy: true },
  { name: "hook", door: "packages/agents/hook/mod.ts", lazy: true },
  { name: "mcp", door: "packages/agents/mcp/mod.ts", lazy: true },
  { name: "editor", door: "packages/editor/mod.ts", lazy: true },
];

/** Each is stood in for by its outline. */
export const PACKS: readonly Part[] = [...builtins.packs.keys()].map((name) => ({
  name: `packs/${name}`,
  door: `rules/${name}/mod.ts`,
}));

export const LIBRARIES: readonly Part[] = [
  "ajv",
  "cosmiconfig/dist/Explorer.js",
  "diff",
  "import-meta-resolve",
  "js-yaml",
  "micromark",
  "micromark-extension-cjk-friendly",
  "micromark-extension-gfm-strikethrough",
  "micromark-extension-gfm-table",
  "micromark-util-decode-string",
  "minisearch",
  "parse5",
  "picomatch",
].map((door) => ({ name: `vendor/${door}`, door, lazy: true }));
