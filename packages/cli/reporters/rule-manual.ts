import type { RuleInfo } from "#commands";
import type { Example } from "#kernel";

/** A rule's manual in Markdown. `explain` prints it, and the rule reference is made of it. */
export function ruleManual(rule: RuleInfo): string {
  const { id, severity, summary, why, fixable, documents, examples } = rule;
  const scope = documents.length > 0 ? documents.join(", ") : "every document";
  const options = Object.entries(rule.options).map(([name, field]) => {
    const fallback = "default" in field ? ` Default: \`${JSON.stringify(field.default)}\`.` : "";
    return `- Option \`${name}\`: ${field.description ?? field.type ?? "any value"}${fallback}`;
  });
  const facts = [`- Severity: ${severity}${fixable ? ", with a fix" : ""}`, `- Checks: ${scope}`];
  const paragraphs = [
    `## ${id}`,
    summary,
    why,
    [...facts, ...options].join("\n"),
    ...examples.invalid.flatMap((example) => shown("Invalid", example)),
    ...examples.valid.flatMap((example) => shown("Valid", example)),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function shown(verdict: string, example: Example): string[] {
  const { text, path, files = {}, options, reports, fixed, before, staged, setup = [] } = example;
  const setting = [
    verdict,
    path ? `as \`${path}\`` : [],
    options ? `with the options \`${JSON.stringify(options)}\`` : [],
    setup.map(([action]) => `after \`planlint ${action.replace("/", " ")}\``),
    staged ? "after `git add --all`" : [],
  ];
  const lead = setting.flat().join(", ");
  return [
    before === undefined ? `${lead}:` : [`${lead}, from:`, fenced(before), "to:"],
    fenced(text),
    Object.entries(files).map(([other, content]) => [`Beside it, \`${other}\`:`, fenced(content)]),
    reports === undefined ? [] : ["It reports:", fenced(reports.join("\n"))],
    fixed === undefined ? [] : ["After `--fix`:", fenced(fixed)],
  ].flat(2);
}

function fenced(text: string): string {
  const fence = text.includes("```") ? "````" : "```";
  return `${fence}text\n${text.trimEnd()}\n${fence}`;
}
