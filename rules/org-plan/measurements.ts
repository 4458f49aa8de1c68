import { isDate } from "planlint/authoring";

/** The properties of each thing that is measured: its first, latest and last reading, and how much was used. */
export const GAUGES = {
  observedAt: ["STARTED_AT", "UPDATED_AT", "COMPLETED_AT", "ELAPSED_SECONDS"],
  weeklyRemaining: [
    "WEEKLY_REMAINING_START",
    "WEEKLY_REMAINING_CURRENT",
    "WEEKLY_REMAINING_END",
    "WEEKLY_PERCENT_USED",
  ],
  tokensUsed: ["TOKENS_START", "TOKENS_CURRENT", "TOKENS_END", "TOKENS_USED"],
} as const;

/** In the order in which they are written, after the other properties. */
export const MEASUREMENTS: readonly string[] = Object.values(GAUGES).flat();

const INSTANT = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/;

/** What the value of a measurement should have been, where it is something else. */
export function measurementFault(key: string, value: string): string | undefined {
  if (key.endsWith("_AT")) {
    const isInstant = isDate(INSTANT.exec(value)?.[1] ?? "") && !Number.isNaN(Date.parse(value));
    return isInstant ? undefined : "a time such as 2026-03-02T09:00:00Z";
  }
  const isWhole = /^\d+$/.test(value);
  if (!key.startsWith("WEEKLY_")) return isWhole ? undefined : "a whole number";
  return isWhole && Number(value) <= 100 ? undefined : "a whole number from 0 to 100";
}
