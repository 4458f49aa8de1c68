import { isDate } from "planlint/authoring";

const INSTANT = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/;

/** What the value of a measurement should have been, where it is something else. */
export function measurementFault(key: string, value: string): string | undefined {
  if (key.endsWith("_AT")) {
    const isInstant = isDate(INSTANT.exec(value)?.[1] ?? "") && !Number.isNaN(Date.parse(value));
    return isInstant ? undefined : "a time such as 2026-03-02T09:00:00Z";
  }
  if (key.startsWith("WEEKLY_")) {
    const isPercent = /^\d+$/.test(value) && Number(value) <= 100;
    return isPercent ? undefined : "a whole number from 0 to 100";
  }
  return /^\d+$/.test(value) ? undefined : "a whole number";
}
