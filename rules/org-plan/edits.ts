import type { SourceCode } from "planlint/authoring";
import { propertiesOf, PROPERTY_KEYS } from "./model.ts";
import type { OrgItem } from "./model.ts";

/** A new property goes in its usual place, and gets a drawer where the item has none. */
export function setProperty(source: SourceCode, item: OrgItem, key: string, value: string) {
  const old = propertiesOf(item, key)[0]?.value;
  if (old) return { range: old.range, text: old.text ? value : ` ${value}` };
  const [drawer] = item.drawers;
  if (!drawer) return source.insertLineBelow(item, `:PROPERTIES:\n:${key}: ${value}\n:END:`);
  const earlier = PROPERTY_KEYS.slice(0, PROPERTY_KEYS.indexOf(key));
  const previous = drawer.properties.findLast((property) => earlier.includes(property.key));
  const indent = /^\s*/.exec(drawer.opener.text)?.[0] ?? "";
  return source.insertLineBelow(previous ?? drawer.opener, `${indent}:${key}: ${value}`);
}
