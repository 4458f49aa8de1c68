// The lines of events.jsonl, read one by one.
import { parseObject, validate } from "planlint/authoring";
import type { Node, Problem } from "planlint/authoring";
import { ABORT } from "./next-step.ts";
import { SCHEMAS } from "./schemas.ts";
import type { PAYLOADS, Values } from "./schemas.ts";

export type Payloads = Values<typeof PAYLOADS>;

export type Question = Payloads["pending_question"];

/** An event of any other type is passed over. */
export type NewEvent = {
  [Type in keyof Payloads]: { readonly type: Type; readonly payload: Payloads[Type] };
}[keyof Payloads];
export type RunEvent = NewEvent & Node & { readonly seq: number; readonly time: string };

const RESTORE = { text: "The log is append-only. Restore it, or end the run:", command: ABORT };

export function readLog(text: string) {
  const events: RunEvent[] = [];
  const problems: Problem[] = [];
  /** A last line that a kill cut short. */
  let torn: Node | undefined;
  let expected = 1;
  const end = text.trimEnd().length;

  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    if (line.trim() === "") continue;
    const range = [index, index + line.length] as const;
    const value = parseObject(line);
    if (!value && range[1] >= end) {
      torn = { range };
      break;
    }
    const flaw = value
      ? validate(SCHEMAS.event, value)[0]?.message
      : "This line is not a JSON object.";
    const event = { ...value, range } as RunEvent;

    const gap =
      event.seq === expected ? undefined : `"seq" is ${event.seq}, where ${expected} is next.`;
    const message = flaw ?? gap;
    if (message) problems.push({ range, message, hint: RESTORE });
    if (!flaw) events.push(event);
    expected = flaw ? expected + 1 : event.seq + 1;
  }
  return { events, problems, torn };
}
