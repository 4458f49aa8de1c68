import { memoize } from "planlint/authoring";
import type { Document, Line, SourceCode } from "planlint/authoring";
import { requiredFields, STATES } from "./model.ts";
import type { Drawer, Field, OrgItem, OrgPlan, Property } from "./model.ts";

// Stars must be followed by a space, so a line such as `*bold*` is prose.
const HEADING =
  /^(\*+)[ \t]+(?:([A-Z]{2,}|[A-Za-z]+(?=[ \t]*\[#))(?![^\s[]))?\s*(\[#[^\]]*\])?(.*)/s;
const KEYWORD = /^\s*#\+(\w+):\s*(?!\s)(.*)/s;
const PROPERTY = /^\s*:(\w[\w +-]*):\s*(?!\s)(.*)/s;
const FIELD =
  /^((?:[-+]|\d+[.)])\s+)?([*_]*)([a-z]+(?: when)?)\2\s*(::?)(?:\2(?=\s|$))?(?:\s+|$|(?<=::))/i;
const BLOCK_MARK = /^\s*(#\+(?:begin|end)_\w+|```(?=`*[^`]*$))/i;
const DROPPED = /^\s*[-+] Dropped ::(.*)/i;
const TAGS = /\s:[\p{L}\p{M}\p{N}_@#%:]+:$/u;
const COOKIE = /\s?\[\d*(?:%|\/\d*)\]/g;

export const orgOf = memoize(({ sourceCode: source }: Document): OrgPlan => {
  const sections: { heading: Line; body: Line[] }[] = [];
  const keywords: Property[] = [];
  const comments: Line[] = [];
  for (const line of structuralLines(source)) {
    const isHashed = /^\s*#/.test(line.text);
    const keyword = isHashed && readProperty(line, KEYWORD);
    const comment = isHashed && /^\s*#(?:\s+|$)/.exec(line.text)?.[0];
    if (keyword) keywords.push(keyword);
    else if (comment) comments.push({ range: line.range, text: line.text.slice(comment.length) });
    else if (/^\*+[ \t]/.test(line.text)) sections.push({ heading: line, body: [] });
    else sections.at(-1)?.body.push(line);
  }

  const headings: OrgItem[] = [];
  const milestones: (OrgItem & { steps: OrgItem[] })[] = [];
  for (const [index, { heading, body }] of sections.entries()) {
    const head = readHeading(heading);
    const end = sections[index + 1]?.heading.range[0] ?? source.text.length;
    const block = { range: [heading.range[0], end] } as const;
    const parent = head.level === 2 ? milestones.at(-1) : undefined;
    const position = parent
      ? `${parent.position}.${parent.steps.length + 1}`
      : `L${head.level === 1 ? milestones.length + 1 : 0}`;
    const place = { block, parent, position, steps: [] };
    const item = Object.assign(head, readBody(body, head.level), place);
    headings.push(item);
    parent?.steps.push(item);
    if (item.level === 1) milestones.push(item);
  }
  return { keywords, comments, headings, milestones, items: headings.filter((h) => h.level <= 2) };
});

/** The lines outside source blocks and code fences, without their trailing spaces. */
export function structuralLines(source: SourceCode): Line[] {
  const kept: Line[] = [];
  let open: { closer: string; at: number } | undefined;
  for (const { text: padded, range } of source.lines()) {
    const text = padded.trimEnd();
    kept.push({ text, range: text === padded ? range : [range[0], range[0] + text.length] });
    const mark = BLOCK_MARK.exec(text)?.[1]?.toLowerCase();
    if (mark === undefined) continue;

    // A block hides its lines only once it closes, so that a forgotten end swallows no milestone.
    if (mark === open?.closer) {
      kept.length = open.at + 1;
      open = undefined;
    } else if (!mark.startsWith("#+end")) {
      const closer = mark.replace("begin", "end");
      if (!open || closer === open.closer) open = { closer, at: kept.length - 1 };
    }
  }
  return kept;
}

/** The first place of `text` in a line. */
function part(line: Line, text: string | undefined): Line | undefined {
  if (text === undefined) return undefined;
  const start = line.range[0] + line.text.indexOf(text);
  return { text, range: [start, start + text.length] };
}

function readProperty({ text: line, range }: Line, pattern: RegExp): Property | undefined {
  const [, key, text = ""] = pattern.exec(line) ?? [];
  if (key === undefined) return undefined;
  const value: Line = { text, range: [range[1] - text.length, range[1]] };
  return { range, key: key.toUpperCase(), value };
}

function readHeading(heading: Line) {
  const match = HEADING.exec(heading.text);
  const level = match?.[1]?.length ?? 1;
  const priority = part(heading, match?.[3]);
  const word = part(heading, match?.[2]);
  const state = STATES.find((known) => known === word?.text);
  // With no priority after it, a word in capitals may as well be the title's first, as in "API".
  const stateWord = state || priority ? word : undefined;
  const title = (stateWord || priority ? match?.[4] : heading.text.slice(level))?.trim() ?? "";
  const plainTitle = title.replace(TAGS, "").replace(COOKIE, "").trim() || title;
  return { range: heading.range, level, state, stateWord, priority, title, plainTitle };
}

function readBody(body: readonly Line[], level: number) {
  const { drawers, prose } = splitDrawers(body);
  const properties = drawers.flatMap((drawer) => drawer.properties);
  const fields = [...fieldsAmong(properties, level), ...readFields(prose, level)];
  const id = properties.find(({ key }) => key === "ID")?.value.text;
  const reasons = level === 2 ? prose.map(({ text }) => DROPPED.exec(text)?.[1]?.trim()) : [];
  return { id, properties, drawers, fields, dropped: reasons.find(Boolean) };
}

function splitDrawers(body: readonly Line[]): { drawers: Drawer[]; prose: Line[] } {
  const marks = body.map((line) => /^\s*:(PROPERTIES|END):$/i.exec(line.text)?.[1]?.toUpperCase());
  const drawers: Drawer[] = [];
  const prose: Line[] = [];
  for (let index = 0; index < body.length; index++) {
    const opener = body[index];
    if (opener && marks[index] !== "PROPERTIES") prose.push(opener);
    if (!opener || marks[index] !== "PROPERTIES") continue;

    let end = index + 1;
    while (end < body.length && !marks[end]) end++;
    const closer = marks[end] === "END" ? body[end] : undefined;
    const lines = body.slice(index + 1, end);
    const read = lines.map((line) => readProperty(line, PROPERTY));
    // A drawer that is never closed ends with its properties, so the fields below are still found.
    const length = closer || !read.includes(undefined) ? lines.length : read.indexOf(undefined);
    const properties = read.slice(0, length).filter((property) => property !== undefined);
    const strays = lines.filter((line, at) => at < length && !read[at] && line.text !== "");
    drawers.push({ opener, closer, properties, strays });
    index += length + (closer ? 1 : 0);
  }
  return { drawers, prose };
}

function fieldName(typed: string, level: number): string | undefined {
  const key = typed.toLowerCase().replace(/[_-]/, " ");
  return requiredFields({ level }).find((name) => name.toLowerCase() === key);
}

function fieldsAmong(properties: readonly Property[], level: number): Field[] {
  return properties.flatMap(({ key, value, range }) => {
    const name = fieldName(key, level);
    if (!name) return [];
    const label: Line = { text: `:${key}:`, range: [range[0], value.range[0]] };
    return [{ name, range, value: value.text, spelling: "property", label }];
  });
}

function readFields(prose: readonly Line[], level: number): Field[] {
  const indents = prose.map(({ text }) => text.replaceAll("\t", "  ").search(/\S/));
  const indentAt = (index: number) => indents[index] ?? -1;
  // Emacs may indent a whole body. What is indented further belongs to the line above.
  const wrapped = indentAt(prose.findIndex((line) => line.text !== "")) + 2;

  const fields: Field[] = [];
  for (const [index, line] of prose.entries()) {
    if (line.text === "") continue;
    const text = line.text.trimStart();
    const [typed = "", marker, , word = "", colons] = FIELD.exec(text) ?? [];
    const name = fieldName(word, level);
    if (!name || indentAt(index) >= wrapped) continue;

    const lines = [text.slice(typed.length)];
    for (let next = index + 1; indentAt(next) >= wrapped; next++) {
      lines.push(prose[next]?.text.trim() ?? "");
    }
    const start = line.range[1] - text.length;
    const label: Line = { text: typed, range: [start, start + typed.length] };
    const spelling = marker && colons === "::" ? "current" : "older";
    fields.push({ name, range: line.range, value: lines.join(" ").trim(), spelling, label });
  }
  return fields;
}
