import type { Document, Line, SourceCode, Unreadable } from "../../kernel/mod.ts";

// micromark's time grows faster than its input in each of these, so they are bounded up front.
const MAX_NESTING = 16;
const MAX_LINES = 20_000;
const MAX_LAZY_LINES = 1000;

const TOO_DEEP = new RegExp(
  `^(?:[ \\t]*(?:>|(?:[-+*]|\\d{1,9}[.)])[ \\t])){${MAX_NESTING + 1}}.*`,
  "gm",
);

export function beyondLimits({ sourceCode }: Document): Unreadable | undefined {
  const { text } = sourceCode;
  const lines = sourceCode.locate(text.length - 1).line;
  if (lines > MAX_LINES) {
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
  const lazy = lines > MAX_LAZY_LINES && overlongItem(sourceCode);
  if (!lazy) return undefined;
  return {
    range: lazy.range,
    message: `A list item or quote runs on for more than ${MAX_LAZY_LINES} unindented lines.`,
    hint: "Put a blank line after it, or indent the lines that belong to it.",
  };
}

function overlongItem(source: SourceCode): Line | undefined {
  let item: Line | undefined;
  let [lazyLines, afterBlank] = [0, false];
  for (const line of source.lines()) {
    const [isBlank, isIndented] = [!/\S/.test(line.text), /^\s/.test(line.text)];
    const marker = /^ {0,3}(>|(?:[-+*]|\d{1,9}[.)])\s)/.exec(line.text)?.[1];
    const startsItem = marker !== undefined && (!item || (!isIndented && marker !== ">"));
    if (startsItem) [item, lazyLines] = [line, 0];
    else if (!marker && !isBlank && !isIndented) {
      if (afterBlank || /^(?:#+ |```[^`]*$|~~~)/.test(line.text)) item = undefined;
      else if (item && ++lazyLines > MAX_LAZY_LINES) return item;
    }
    afterBlank = isBlank;
  }
  return undefined;
}
