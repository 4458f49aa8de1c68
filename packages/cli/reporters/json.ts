import { toReport } from "../../kernel/mod.ts";
import type { CheckResult } from "../../kernel/mod.ts";

export function json(result: CheckResult): string {
  return `${JSON.stringify(toReport(result), undefined, 2)}\n`;
}
