import { createHash } from "node:crypto";
import { dirname, resolve } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { explainRule, isError } from "../../kernel/mod.ts";
import type { CheckResult, Finding, Project, RuleInfo } from "../../kernel/mod.ts";
import { repositoryPath } from "./repository-path.ts";
import { ruleManual } from "./rule-manual.ts";

// GitHub's limits.
const MAX_DESCRIPTION = 1024;
const MAX_RESULTS = 25_000;

export async function sarif({ findings: all }: CheckResult, { project }: { project: Project }) {
  const isCut = all.length > MAX_RESULTS;
  const findings = isCut
    ? all.toSorted((a, b) => Number(isError(b)) - Number(isError(a))).slice(0, MAX_RESULTS)
    : all;
  const cut = {
    level: "warning",
    message: { text: `Only ${MAX_RESULTS} of ${all.length} results are listed, errors first.` },
  };
  const fingerprintOf = fingerprints(project);
  const rules: RuleInfo[] = [];
  for (const [id, path] of new Map(findings.map(({ rule, path }) => [rule, path]))) {
    rules.push(await explainRule(project, id, dirname(resolve(project.cwd, path))));
  }
  const { name, version } = manifest;
  const run = {
    tool: { driver: { name, version, rules: rules.map(descriptorOf) } },
    columnKind: "utf16CodeUnits",
    invocations: isCut
      ? [{ executionSuccessful: true, toolExecutionNotifications: [cut] }]
      : undefined,
    results: findings.map((finding) => ({
      ruleId: finding.rule,
      ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
      level: finding.severity,
      message: { text: plain(`${finding.message} ${finding.hint}`.trim()) },
      locations: [{ physicalLocation: locationOf(finding, project) }],
      partialFingerprints: { primaryLocationLineHash: fingerprintOf(finding) },
    })),
  };
  const log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [run],
  };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}

/** Goes by what a baseline goes by, so that an alert stays the same one when its line moves. */
function fingerprints(project: Project): (finding: Finding) => string {
  const seen = new Map<string, number>();
  return ({ rule, path, message }) => {
    const identity = [rule, repositoryPath(project, path), message].join("\0");
    const occurrence = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, occurrence);
    return `${createHash("sha256").update(identity).digest("hex").slice(0, 16)}:${occurrence}`;
  };
}

function descriptorOf(rule: RuleInfo) {
  const summary = rule.summary || rule.id;
  const description = `${summary} ${rule.why}`.trim();
  return {
    id: rule.id,
    shortDescription: { text: shortened(summary) },
    fullDescription: { text: shortened(description) },
    help: { text: doubled(description), markdown: doubled(ruleManual(rule)) },
  };
}

function locationOf({ path, line, column, endLine, endColumn }: Finding, project: Project) {
  const uri = repositoryPath(project, path).split("/").map(encodeURIComponent).join("/");
  return {
    artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
}

/** In a message, `[text](target)` is a link. */
function plain(text: string): string {
  return doubled(text.replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]"));
}

/** A single brace belongs to a placeholder. */
function doubled(text: string): string {
  return text.replace(/[{}]/g, "$&$&");
}

function shortened(text: string): string {
  const whole = doubled(text);
  return whole.length > MAX_DESCRIPTION
    ? whole.slice(0, MAX_DESCRIPTION).replace(/(?<![{}])[{}]+$/, "")
    : whole;
}
