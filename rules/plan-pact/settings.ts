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

/** A document, or the context of a rule or an action. */
type Holder = { readonly settings: object };

export function pactSettings(holder: Holder) {
  return holder.settings as Values<typeof SETTINGS>;
}

export function foldersOf(holder: Holder) {
  const plans = posix.join(pactSettings(holder).dir, ".").replace(/\/$/, "");
  return { plans, archive: posix.join(plans, "archive") };
}

export function isHuman(name: string, holder: Holder): boolean {
  const [{ humans, agents }, words] = [pactSettings(holder), wordsOf(name)];
  if (humans) return humans.some((human) => wordsOf(human) === words);
  return words.trim() !== "" && !agents.some((agent) => words.includes(wordsOf(agent)));
}

/** `@Claude-Code` becomes ` claude code `, so that a name is found only as whole words. */
function wordsOf(name: string): string {
  return ` ${(name.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []).join(" ")} `;
}
