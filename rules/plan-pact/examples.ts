// Short plans for the rules' examples, which are judged by their own rule alone.

export const PATH = "plans/2026-03-02-search.plan.md";
export const ARCHIVED = "plans/archive/2026-03-02-search.plan.md";

export function withFrontmatter(...lines: string[]): string {
  return `---\n${lines.join("\n")}\n---\n`;
}

export function withRegister(row: string, ...entries: string[]): string {
  const log = entries.map((entry) => `- 2026-03-02 ${entry}\n`).join("");
  return `## Decision Register

| ID | Current Choice | Flip Count | Status | Last Editor | Last Updated |
| --- | --- | --- | --- | --- | --- |
| ${row} | 2026-03-02 |
${log && `\n## Decision Log\n\n${log}`}`;
}

export const ROW = "DB-1 | SQLite | 0 | OPEN | codex";
export const TO_SQLITE = "codex DB-1: changed Postgres -> SQLite (reason: no server)";
export const TO_POSTGRES = "claude DB-1: changed SQLite -> Postgres (reason: many writers)";
export const DISPUTE = [TO_SQLITE, TO_POSTGRES, TO_SQLITE];
export const RULING = "ana DB-1: confirmed SQLite (reason: there is one writer)";
