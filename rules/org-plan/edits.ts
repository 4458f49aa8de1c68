import type { SourceCode, TextEdit } from "planlint/authoring";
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
  if (!drawer) return source.insertLineBelow(item, `:PROPERTIES:\n:${key}: ${value}\n:END:`);
  const earlier = PROPERTY_KEYS.slice(0, PROPERTY_KEYS.indexOf(key));
  const previous = drawer.properties.findLast((property) => earlier.includes(property.key));
  const indent = /^\s*/.exec(drawer.opener.text)?.[0] ?? "";
  return source.insertLineBelow(previous ?? drawer.opener, `${indent}:${key}: ${value}`);
}
