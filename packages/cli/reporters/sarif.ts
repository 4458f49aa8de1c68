import { dirname, resolve } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { explainRule } from "../../kernel/mod.ts";
import type { CheckResult, Finding, Project, RuleInfo } from "../../kernel/mod.ts";
import { repositoryPath } from "./repository-path.ts";
import { ruleManual } from "./rule-manual.ts";

/** GitHub's limit. */
const MAX_DESCRIPTION = 1024;

export async function sarif({ findings }: CheckResult, { project }: { project: Project }) {
  const rules: RuleInfo[] = [];
  for (const [id, path] of new Map(findings.map(({ rule, path }) => [rule, path]))) {
    rules.push(await explainRule(project, id, dirname(resolve(project.cwd, path))));
  }
  const { name, version } = manifest;
  const run = {
    tool: { driver: { name, version, rules: rules.map(descriptorOf) } },
    columnKind: "utf16CodeUnits",
    results: findings.map((finding) => ({
      ruleId: finding.rule,
      ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
      level: finding.severity,
      message: { text: plain(`${finding.message} ${finding.hint}`.trim()) },
      locations: [{ physicalLocation: locationOf(finding, project) }],
    })),
  };
  const log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [run],
  };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}

function descriptorOf(rule: RuleInfo) {
  const summary = rule.summary || rule.id;
  const description = `${summary} ${rule.why}`.trim();
  return {
    id: rule.id,
    shortDescription: { text: summary.slice(0, MAX_DESCRIPTION) },
    fullDescription: { text: description.slice(0, MAX_DESCRIPTION) },
    help: { text: description, markdown: ruleManual(rule) },
  };
}

function locationOf({ path, line, column, endLine, endColumn }: Finding, project: Project) {
  const uri = repositoryPath(project, path).split("/").map(encodeURIComponent).join("/");
  return {
    artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
}

/** In a message, `[text](target)` is a link and `{0}` a placeholder. */
function plain(text: string): string {
  return text.replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]").replace(/\{\d+\}/g, "{$&}");
}
