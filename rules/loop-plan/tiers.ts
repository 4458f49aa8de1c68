import type { Document } from "planlint/authoring";
import { sectionAt } from "./sections.ts";

/** The settings that a tier fixes, in the order of its values. */
const BY_TIER = ["MAX_ITERATIONS", "EXEC_TIMEOUT", "RETRY_LIMIT", "TOOL_TIMEOUT", "LOOP_TIMEOUT"];
export const TIERS = new Map([
  ["Light", [10, 300, 2, 60, 3000]],
  ["Standard", [20, 600, 3, 120, 12_000]],
  ["Heavy", [30, 900, 4, 180, 27_000]],
  ["Marathon", [50, 1200, 5, 240, 0]],
]);
const IN_EVERY_TIER = { CIRCUIT_THRESHOLD: "3", DEDUP_WINDOW: "5", AUTOCOMMIT: "true" };

/** The value of each setting where the plan gives none. */
export function defaultsOf(tier = ""): Map<string, string> {
  const values = TIERS.get(tier);
  const own = values ? BY_TIER.map((name, at) => [name, String(values[at])] as const) : [];
  return new Map([...own, ...Object.entries(IN_EVERY_TIER)]);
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
  const patterns = [...surestFirst, new RegExp(String.raw`\b(${any})\b`, "g")];
  const found = patterns.flatMap((pattern) => [...text.matchAll(pattern)]);
  const typed = found.map(([, word = ""]) => word.toLowerCase());
  return [...new Set(typed)].flatMap((word) => names.filter((name) => name.toLowerCase() === word));
}

export function tiersOf(document: Document): string[] {
  const section = sectionAt(document, 3);
  return section ? tiersIn(`${section.heading.title}\n${section.text}`) : [];
}
