import type { Node, SourceCode, TextEdit } from "planlint/authoring";
import { PROPERTY_KEYS } from "./model.ts";
import type { OrgItem } from "./model.ts";

/** Adds a property in its usual place, and a drawer where the item has none. */
export function addProperty(
  source: SourceCode,
  item: OrgItem,
  key: string,
  value: string,
): TextEdit {
  const [drawer] = item.drawers;
  if (!drawer) return insertBelow(source, item, `:PROPERTIES:\n:${key}: ${value}\n:END:`);
  const earlier = PROPERTY_KEYS.slice(0, PROPERTY_KEYS.indexOf(key));
  const previous = drawer.properties.findLast((property) => earlier.includes(property.key));
  const indent = /^\s*/.exec(drawer.opener.text)?.[0] ?? "";
  return insertBelow(source, previous ?? drawer.opener, `${indent}:${key}: ${value}`);
}

export function insertBelow(source: SourceCode, line: Node, text: string): TextEdit {
  const end = source.lineAt(line.range[0]).range[1];
  return { range: [end, end], text: `\n${text}` };
}

export function removeLine(source: SourceCode, line: Node): TextEdit {
  const [start, end] = source.lineAt(line.range[0]).range;
  return { range: start > 0 ? [start - 1, end] : [start, end + 1], text: "" };
}
