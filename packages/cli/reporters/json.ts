import { toReport } from "#commands";
import type { CheckResult } from "#commands";

export function json(result: CheckResult): string {
  return `${JSON.stringify(toReport(result), undefined, 2)}\n`;
}
