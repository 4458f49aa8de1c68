import type { Document, Unreadable } from "../../kernel/mod.ts";

// micromark's time grows faster than its input in both of these, so they are bounded up front.
const MAX_NESTING = 16;
const MAX_LINES = 20_000;

const TOO_DEEP = new RegExp(
  `^(?:[ \\t]*(?:>|(?:[-+*]|\\d{1,9}[.)])[ \\t])){${MAX_NESTING + 1}}.*`,
  "gm",
);

export function beyondLimits({ sourceCode }: Document): Unreadable | undefined {
  const { text } = sourceCode;
  if (text.length > MAX_LINES && sourceCode.locate(text.length - 1).line > MAX_LINES) {
    return { message: `The file has more than ${MAX_LINES} lines.`, hint: "Split it." };
  }
  for (const { 0: line, index } of text.matchAll(TOO_DEEP)) {
    // A row of spaced dashes or stars is a rule, however long.
    if (/^[-\s]*$|^[*\s]*$/.test(line)) continue;
    return {
      range: [index, index + line.length],
      message: `Quotes and lists are nested more than ${MAX_NESTING} deep.`,
      hint: "Flatten them.",
    };
  }
  return undefined;
}
