import type { Document, Line } from "#kernel";
import { markdownOf } from "./document.ts";
import { labelled } from "./labels.ts";

/** `depends_on` in the frontmatter, or else the label "Depends on". */
export function readDependsOn(document: Document): Line[] {
  if (!/depends[_ -]?on/i.test(document.sourceCode.text)) return [];
  const { frontmatter } = markdownOf(document);
  const key = Object.keys(frontmatter?.data ?? {}).find((name) => /^depends[_ -]?on$/i.test(name));
  if (frontmatter && key !== undefined) {
    return [frontmatter.data[key]].flat().flatMap((text, at) => {
      return typeof text === "string" ? { text, range: frontmatter.locate(key, at).range } : [];
    });
  }
  const label = labelled(document, "depends on");
  if (!label) return [];
  // Of a link, only the target counts.
  const typed = [label.text, ...(label.others ?? [])].join(" ");
  const text = typed.replace(/\[[^[\]]{0,200}\]\(<?([^()<>]*)>?\)/g, " $1 ").replaceAll("\\_", "_");
  return [{ range: label.range, text }];
}
