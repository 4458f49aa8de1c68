import { fillPlaceholders, oneLine, parseYaml, SourceCode } from "../kernel/mod.ts";
import type { Settings, TextEdit } from "../kernel/mod.ts";
import { escapeText, yamlScalar } from "./escape.ts";
import { placesOf } from "./parse/yaml-places.ts";
import type { Place } from "./parse/yaml-places.ts";

const MARKER = /planlint(\d+)value/g;

/** Fills the `{{name}}` placeholders of a template, so that each value reads back as it was given. */
export function fillMarkdown(template: string, values: Settings): string {
  const head = /^---\n.*?\n---(?=\n|$)/s.exec(template)?.[0] ?? "";
  return fillYaml(head, values) + fillPlaceholders(template.slice(head.length), values, escapeText);
}

/**
 * How to escape a value depends on the whole scalar around it. So markers go in first, the YAML is
 * parsed, and each scalar that holds a marker is written anew.
 */
function fillYaml(head: string, values: Settings): string {
  const filled: string[] = [];
  const marked = fillPlaceholders(
    head,
    values,
    (value) => `planlint${filled.push(oneLine(value)) - 1}value`,
  );
  const restore = (text: string) => text.replace(MARKER, (_, index) => filled[Number(index)] ?? "");
  if (filled.length === 0) return head;
  const parsed = parseYaml(marked.slice(0, -3));
  if ("error" in parsed) return restore(marked);

  const edits: TextEdit[] = [];
  const visit = ({ range, inline, children }: Place, value: unknown) => {
    if (range && inline && typeof value === "string" && value.search(MARKER) !== -1) {
      edits.push({ range, text: yamlScalar(restore(value)) });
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
