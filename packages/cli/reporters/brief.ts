import { count } from "#kernel";
import type { Brief, BriefItem } from "#prior-art";
import { sanitize, sanitizeLine, paint } from "../terminal.ts";

export function briefText({ subject, counts, findings, refs, unreadable, notes }: Brief): string {
  const head = [
    paint("bold", `Prior art for: ${sanitizeLine(subject)}`),
    `Outlined ${count(counts.outlined, "plan")}, opened ${counts.opened}, read ${count(counts.prototypes, "prototype")}.`,
    ...unreadable.map(({ path, reason }) => sanitizeLine(`Could not read ${path}: ${reason}`)),
    ...notes.map(sanitizeLine),
  ];
  // With no plan to draw on, only a prototype can be prior art.
  const shown =
    counts.outlined > 0
      ? findings
      : findings.filter(({ number, items }) => number === 7 && items.length > 0);
  const hasRefs = shown.some(({ items }) => items.length > 0);
  const paragraphs = [head, ...shown.map(findingLines), ...(hasRefs ? [[sanitize(refs)]] : [])];
  return `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function findingLines({ number, title, available, items, omitted }: Brief["findings"][number]) {
  const heading = paint("bold", `${number}. ${title}`);
  if (!available) return [`${heading}: unavailable. These plans record intent, and no results.`];
  if (items.length === 0) return [`${heading}: none`];
  const rest = omitted > 0 ? [paint("dim", `   ${omitted} more, ranked lower, left out.`)] : [];
  return [heading, ...items.flatMap(itemLines), ...rest];
}

function itemLines({ plan, path, line, match, text, reason, owner }: BriefItem): string[] {
  const label = match === "path" ? paint("green", "evidence") : paint("yellow", "possible");
  const holder =
    owner === undefined ? "" : ` [${owner === null ? "unclaimed" : `owner: ${owner}`}]`;
  return [
    `   ${label}  ${sanitizeLine(`${plan ? `${plan}: ` : ""}${text}${holder}`)}`,
    `             ${paint("dim", sanitizeLine(`${path}:${line} (${reason})`))}`,
  ];
}
