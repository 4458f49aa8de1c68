// Short records for the rules' examples, which are judged by their own rule alone.
export const [OLDER, PATH] = ["docs/adr/0001-sqlite.md", "docs/adr/0002-postgres.md"];

export function record(status = "Accepted", title = "2. Postgres"): string {
  return `# ${title}\n\n## Status\n\n${status}\n\n## Context\n\n## Decision\n\n## Consequences\n`;
}

/** Record 2, beside record 1. */
export function pair(status: string, older: string) {
  return { text: record(status), files: { [OLDER]: record(older, "1. SQLite") } };
}
