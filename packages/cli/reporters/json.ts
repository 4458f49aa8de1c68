import { toReport } from "#commands";
import type { CheckResult } from "#commands";
import { toJson } from "#kernel";

export function json(result: CheckResult): string {
  return `${toJson(toReport(result), 2)}\n`;
}
