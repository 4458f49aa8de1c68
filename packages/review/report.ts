import { code, list, plain } from "#corpus";
import { count, oneLine, shorten } from "#kernel";
import type { Audit } from "./audit.ts";

const TITLES = {
  untouched: "Ticked, but the file did not change",
  unticked: "Changed, but the task is open",
  unplanned: "Changed, but no plan names it",
};

interface Style {
  readonly path: (text: string) => string;
  readonly words: (text: string) => string;
}

export function auditText(audit: Audit): string {
  const style = { path: oneLine, words: oneLine };
  const groups = groupsOf(audit, style).map(
    ([title, lines]) => `${title}\n${lines.map((line) => `  ${line}\n`).join("")}\n`,
  );
  return `${groups.join("")}${totals(audit, style)}\n`;
}

export function auditMarkdown(audit: Audit): string {
  const style = { path: code, words: plain };
  const groups = groupsOf(audit, style).map(([title, lines]) => `### ${title}\n\n${list(lines)}`);
  return `${["## Plans against code", totals(audit, style), ...groups].join("\n\n")}\n`;
}

function groupsOf({ findings, unreadable }: Audit, { path, words }: Style) {
  const groups = Object.entries(TITLES).map(([wanted, heading]): [string, string[]] => {
    const own = findings.filter(({ kind }) => kind === wanted);
    const lines = own.map(({ file, plan, line = 1, id = "", title = "" }) => {
      const task = shorten(title, 80);
      return plan
        ? `${path(file)}: ${words(`${id} ${task}`)} (${path(`${plan}:${line}`)})`
        : path(file);
    });
    return [heading, lines];
  });
  groups.push([
    "Cannot be read",
    unreadable.map((each) => `${path(each.path)}: ${words(each.reason)}`),
  ]);
  return groups.filter(([, lines]) => lines.length > 0);
}

function totals({ since, changed, plans, findings }: Audit, { path }: Style): string {
  const found = findings.length > 0 ? count(findings.length, "finding") : "no findings";
  return `Compared ${count(changed, "changed file")} since ${path(since)} with ${count(plans.length, "plan")}: ${found}.`;
}
