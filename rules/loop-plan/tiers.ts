import type { Document } from "planlint/authoring";
import { sectionAt } from "./sections.ts";

function tier(iterations: number, exec: number, retries: number, tool: number, loop: number) {
  return {
    MAX_ITERATIONS: iterations,
    EXEC_TIMEOUT: exec,
    RETRY_LIMIT: retries,
    TOOL_TIMEOUT: tool,
    LOOP_TIMEOUT: loop,
  };
}

export const TIERS = new Map([
  ["Light", tier(10, 300, 2, 60, 3000)],
  ["Standard", tier(20, 600, 3, 120, 12_000)],
  ["Heavy", tier(30, 900, 4, 180, 27_000)],
  ["Marathon", tier(50, 1200, 5, 240, 0)],
]);

/** The value of each setting where the plan gives none. */
export function defaultsOf(name: string | undefined): Map<string, string> {
  const all = { ...TIERS.get(name ?? ""), CIRCUIT_THRESHOLD: 3, DEDUP_WINDOW: 5, AUTOCOMMIT: true };
  return new Map(Object.entries(all).map(([setting, value]) => [setting, String(value)]));
}

/** The tiers that a text chooses. Those it only compares with, as in "not Heavy", come last. */
export function tiersIn(text: string): string[] {
  const names = [...TIERS.keys()];
  const any = names.join("|");
  const surestFirst = [
    String.raw`(?:tier ?[:：=]|selected|chosen|\b(?:choose|chose|use|pick))\W{1,5}(?:the )?(${any})\b`,
    String.raw`\b(${any})\b[^\n]{0,80}(?:\| (?:yes|x)\b|[✓✔✅]|\((?:selected|chosen)\))`,
    String.raw`tier\W{1,5}(?:is )?(${any})\b`,
    String.raw`(?<!not (?:the )?)\b(${any})\W{1,3}tier(?! (?:is|would be) (?:too|not))`,
  ].map((source) => new RegExp(source, "gi"));
  const found = [...surestFirst, new RegExp(String.raw`\b(${any})\b`, "g")].flatMap((pattern) => [
    ...text.matchAll(pattern),
  ]);
  const typed = found.map(([, word = ""]) => word.toLowerCase());
  return [...new Set(typed)].flatMap((word) => names.filter((name) => name.toLowerCase() === word));
}

export function tiersOf(document: Document): string[] {
  const section = sectionAt(document, 3);
  return section ? tiersIn(`${section.heading.title}\n${section.text}`) : [];
}
