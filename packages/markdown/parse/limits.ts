// Bounds, up front, the input on which parsing would take seconds or hundreds of megabytes.
import type { Document, Line, Range, SourceCode, Unreadable } from "#kernel";

const MAX_NESTING = 16;
const MAX_LAZY_LINES = 1000;
const COUNTED = [
  { what: "lines", limit: 20_000, pattern: /\n/g },
  { what: "underlined headings", limit: 1000, pattern: /\S[ \t]*\n[ \t>]*(?:=+|-+)[ \t]*$/gm },
  {
    what: "list and quote marks",
    limit: 25_000,
    pattern: /(?:>|[-+*.)][ \t])(?<=^[ \t>*+\d.)-]{1,80})/gm,
  },
  { what: "marks of markup", limit: 200_000, pattern: /[|`*_[<&\\]/g },
];

const TOO_DEEP = new RegExp(
  `^(?=[-+*>.)\\d \\t]{${MAX_NESTING + 1}})(?:[ \\t]*(?:>|(?:[-+*]|\\d{1,9}[.)])[ \\t])){${MAX_NESTING + 1}}.*`,
  "gm",
);

export function beyondLimits({ sourceCode }: Document): Unreadable | undefined {
  const lines = sourceCode.locate(sourceCode.text.length).line;
  // A plan of the usual size and depth is spared the counting.
  const isLong = lines > MAX_LAZY_LINES || sourceCode.text.length > 100_000;
  const mayBeDeep = /^[-+*>.)\d \t]{16}/m.test(sourceCode.text);
  const nesting = mayBeDeep ? (tooDeep(sourceCode) ?? tooIndented(sourceCode)) : undefined;
  return nesting ?? (isLong ? (tooMany(sourceCode) ?? tooLazy(sourceCode)) : undefined);
}

function tooDeep({ text }: SourceCode): Unreadable | undefined {
  // A row of spaced dashes or stars is a rule, however long.
  const deep = [...text.matchAll(TOO_DEEP)].find(([line]) => !/^[-\s]*$|^[*\s]*$/.test(line));
  return deep && nestedTooDeep([deep.index, deep.index + deep[0].length]);
}

function tooIndented(source: SourceCode): Unreadable | undefined {
  if (!/^[ \t>]{16}/m.test(source.text)) return undefined;
  const indents: number[] = [];
  let fence: string | undefined;
  for (const { text, range } of source.lines()) {
    const [, lead = "", marks, marker] =
      /^([ \t>]*)(?:(`{3,}|~{3,})|([-+*]|\d{1,9}[.)])[ \t])?/.exec(text) ?? [];
    if (marks) fence = fence === undefined ? marks : marks.startsWith(fence) ? undefined : fence;
    if (fence !== undefined || !marker) continue;
    const indent = lead.replaceAll("\t", "    ").length;
    while (indent < (indents.at(-1) ?? -2) + 2) indents.pop();
    if (indents.push(indent) > MAX_NESTING) return nestedTooDeep(range);
  }
  return undefined;
}

function nestedTooDeep(range: Range): Unreadable {
  const message = `Quotes and lists are nested more than ${MAX_NESTING} deep.`;
  return { range, message, hint: "Flatten them." };
}

function tooMany({ text }: SourceCode): Unreadable | undefined {
  for (const { what, limit, pattern } of COUNTED) {
    const finder = new RegExp(pattern);
    let found = 0;
    while (found <= limit && finder.test(text)) found++;
    if (found > limit)
      return { message: `The file has more than ${limit} ${what}.`, hint: "Split it." };
  }
  return undefined;
}

/** For each unindented line that continues an item, micromark goes over the whole item again. */
function tooLazy(source: SourceCode): Unreadable | undefined {
  let item: Line | undefined;
  let [lazyLines, afterBlank] = [0, false];
  for (const line of source.lines()) {
    const [isBlank, isIndented] = [!/\S/.test(line.text), /^\s/.test(line.text)];
    const marker = /^ {0,3}(>|(?:[-+*]|\d{1,9}[.)])\s)/.exec(line.text)?.[1];
    if (marker && (!item || (!isIndented && marker !== ">"))) {
      [item, lazyLines] = [line, 0];
    } else if (!marker && !isBlank && !isIndented) {
      if (afterBlank || /^(?:#+ |```[^`]*$|~~~)/.test(line.text)) item = undefined;
      lazyLines++;
    }
    if (item && lazyLines > MAX_LAZY_LINES) {
      return {
        range: item.range,
        message: `A list item or quote runs on for more than ${MAX_LAZY_LINES} unindented lines.`,
        hint: "Put a blank line after it, or indent the lines that belong to it.",
      };
    }
    afterBlank = isBlank;
  }
  return undefined;
}
