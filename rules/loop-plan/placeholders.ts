// Tells a TODO that leaves a choice open from one that the plan only talks about.
import type { Statement } from "planlint/markdown";
import { halfWidth, without } from "./language.ts";

const VALUE =
  /(?<=^|[:|=] ?)["'<[(]?(TODO|TBD)(?=["'>\])]?(?: ?[:|(,;—–]|\/(?:TODO|TBD)|[.。]?$|\. | - ))/m;

const IN_CODE_BLOCK = /^[\w -]{0,40}(?:[:=] ?)["'<]?(TODO|TBD)["'>]? *(?:#.*)?$|^(TODO|TBD)$/m;

/** "verify.sh greps for TODO markers" leaves nothing open, and "todo el trabajo" is Spanish. */
const IN_PROSE =
  /(?<!\b(?:no|for|any|on|of|rejects?|greps?|without|or|and|an?|stray|leftover) |[/|])(?:\b(?:TODO|TBD|[Tt]o be (?:decided|determined))\b|(?<=[:|] )(?:todo|tbd)\b)(?!\S* (?:markers?|comments?|placeholders?|el|los?|o)\b|[/|.]\w)/;

/** Several markers in a row are what a check looks for. */
const MARKER_LIST =
  /(?!(?<=: )(?:TODO|TBD)\/(?:TODO|TBD)$)\b(?:TODO|TBD|FIXME|XXX|HACK)(?:(?:, ?| ?\/ ?|、|,? (?:or|and) )(?:TODO|TBD|FIXME|XXX|HACK)\b){1,4}/g;

/** `isValue` tells one that stands where a value should, and so is a placeholder in any language. */
export function placeholderIn({ form, text, code }: Statement) {
  if (form === "code") {
    const word = IN_CODE_BLOCK.exec(text);
    return word ? { word: word[1] ?? word[0], isValue: true } : undefined;
  }
  const outside = (spans: readonly string[]) =>
    halfWidth(without(text, spans, "…")).replace(MARKER_LIST, "…");
  // In code, it is open only as the whole span, an assigned value or `<TODO>`.
  const quoted = code.filter((span) => !/^(?:\w+=)?\W?(?:TODO|TBD)\W?$|<(?:TODO|TBD)>/.test(span));
  const rest = outside(quoted);
  const value = VALUE.exec(rest)?.[1] ?? /(?<=<|\bis )(?:TODO|TBD)\b/.exec(rest)?.[0];
  const word = value ?? IN_PROSE.exec(outside(code))?.[0];
  return word === undefined ? undefined : { word, isValue: value !== undefined };
}
