import { fillPlaceholders, oneLine, SourceCode } from "#kernel";
import type { Settings, TextEdit } from "#kernel";
import { parseYaml } from "#schema";
import { escapeText, yamlScalar } from "./escape.ts";
import { placesOf } from "./parse/yaml-places.ts";
import type { Place } from "./parse/yaml-places.ts";

const MARKER = /planlint(\d+)value/g;
const CODE = /(^```.*?^```|^~~~.*?^~~~|`[^`\n]+`)/ms;

/** Fills the `{{name}}` placeholders of a template, so that each value reads back as it was given. */
export function fillMarkdown(template: string, values: Settings): string {
  const head = /^---\n.*?\n---(?=\n|$)/s.exec(template)?.[0] ?? "";
  // In code a backslash escapes nothing, and only a backtick could break out.
  const inCode = (value: string) => oneLine(value).replaceAll("`", "'");
  const body = template
    .slice(head.length)
    .split(CODE)
    .map((part, index) => fillPlaceholders(part, values, index % 2 === 0 ? escapeText : inCode));
  return fillYaml(head, values) + body.join("");
}

/**
 * How to escape a value depends on the whole scalar around it. So markers go in first, the YAML is
 * parsed, and each scalar that holds a marker is written anew.
 */
function fillYaml(head: string, values: Settings): string {
  const filled: { text: string; value: unknown }[] = [];
  const marked = fillPlaceholders(head, values, (text, value) => {
    return `planlint${filled.push({ text: oneLine(text), value }) - 1}value`;
  });
  const restore = (text: string) =>
    text.replace(MARKER, (_, index) => filled[Number(index)]?.text ?? "");
  if (filled.length === 0) return head;
  const parsed = parseYaml(marked.slice(0, -3));
  if ("error" in parsed) return restore(marked);

  /** A placeholder that stands alone and unquoted keeps the type of a number, a flag or a list. */
  const written = (typed: string, scalar: string) => {
    const { value } = filled[Number(/^planlint(\d+)value$/.exec(typed)?.[1])] ?? {};
    return value === undefined || typeof value === "string"
      ? yamlScalar(restore(scalar))
      : JSON.stringify(value);
  };
  const edits: TextEdit[] = [];
  const visit = ({ range, inline, children }: Place, value: unknown) => {
    if (range && inline && typeof value === "string" && value.search(MARKER) !== -1) {
      edits.push({ range, text: written(marked.slice(...range), value) });
    }
    for (const [key, child] of children) visit(child, (value as Settings | undefined)?.[key]);
  };
  visit(placesOf(parsed.events, marked, 0), parsed.value);
  // What is left stands in a block scalar or a comment, where one line of any text is safe.
  for (const { 0: marker, index } of marked.matchAll(MARKER)) {
    if (edits.some(({ range }) => range[0] <= index && index < range[1])) continue;
    edits.push({ range: [index, index + marker.length], text: restore(marker) });
  }
  return new SourceCode(marked).apply(edits);
}
