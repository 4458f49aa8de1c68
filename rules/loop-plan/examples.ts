// Short plans for the rules' examples, which are judged by their own rule alone.
import { headingOf } from "./headings.ts";
import type { SectionNumber } from "./sections.ts";

export function planWith(bodies: Partial<Record<SectionNumber, string>>): string {
  const sectionOf = ([number, body]: [string, string]) =>
    `${headingOf(Number(number))}\n${body && `\n${body}\n`}`;
  return Object.entries(bodies).map(sectionOf).join("\n");
}

export const CRITERIA = `- AC1: p95 is under 200 ms. Verify: \`npm run bench\`
- AC2: All tests pass. Verify: \`npm test\`
- AC3: The linter finds 0 errors. Verify: \`npm run lint\``;
