import { posix } from "node:path";
import type { Values } from "planlint/authoring";

export const SETTINGS = {
  dir: {
    type: "string",
    minLength: 1,
    default: "plans",
    description: "The folder of active plans. The archive is `archive/` inside it.",
  },
  humans: {
    type: "array",
    items: { type: "string" },
    description: "Who may settle a dispute. When unset, anyone who is not an agent.",
  },
  agents: {
    type: "array",
    items: { type: "string" },
    default: ["codex", "claude", "gemini", "cursor", "copilot", "aider", "chatgpt", "gpt"],
    description: "Names that mark an editor as an agent, alone or as in `claude-code`.",
  },
} as const;

export type PactSettings = Values<typeof SETTINGS>;

export function pactSettings(holder: { readonly settings: object }): PactSettings {
  return holder.settings as PactSettings;
}

export function plansFolder({ dir }: PactSettings): string {
  return posix.join(dir, ".").replace(/\/$/, "");
}

export function archiveFolder(settings: PactSettings): string {
  return posix.join(plansFolder(settings), "archive");
}

export function isHuman(name: string, { humans, agents }: PactSettings): boolean {
  const words = wordsOf(name);
  if (humans) return humans.some((human) => wordsOf(human) === words);
  return words.trim() !== "" && !agents.some((agent) => words.includes(wordsOf(agent)));
}

/** `@Claude-Code` becomes ` claude code `, so that a name is found only as whole words. */
function wordsOf(name: string): string {
  return ` ${(name.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []).join(" ")} `;
}
