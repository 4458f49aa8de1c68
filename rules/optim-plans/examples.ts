// Short files for the rules' examples, which are judged by their own rule alone.
import { toJson } from "./state/json.ts";

export const FOLDER = "docs/optim-plans/2026-03-02-search";
const RUN_ID = "0".repeat(32);
export const RUN = `.git/optim-plans/runs/${RUN_ID}`;

export const ITEMS =
  "## Implementation items\n\n- **I1**: Build the index.\n- **I2**: Query it. Depends on: I1\n";

export function checklist(covered: string): string {
  return `\n## Verifier Checklist\n\n- [ ] VC-1 | Covered: ${covered} | Pass: it finds | Evidence: tests | Metric threshold: 0 failures\n`;
}

export function runFile(level: string): Record<string, string> {
  const facts = { run_id: RUN_ID, topic: "Search", artifact_dir: FOLDER, plan_level: level };
  return { [`${RUN}/run.json`]: toJson(facts) };
}

const QUESTION = { prompt: "Index?", options: [{ id: "yes" }], recommended_option_id: "yes" };

/** A log of planning questions that offer `yes`, each answered with one of these choices. */
export function logOf(...choices: string[]): string {
  const events = choices.flatMap((choice, index) => {
    const nonce = String(index + 1).repeat(32);
    return [
      { type: "pending_question", payload: { nonce, ...QUESTION } },
      { type: "answer_recorded", payload: { nonce, choice } },
    ];
  });
  const lineOf = (event: object, index: number) =>
    `${toJson({ ...event, schema: 1, seq: index + 1, time: "2026-03-02T09:00:00Z" })}\n`;
  return events.map(lineOf).join("");
}
