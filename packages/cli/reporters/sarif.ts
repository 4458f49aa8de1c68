import { dirname, resolve } from "node:path";
import { explainRule } from "#commands";
import type { CheckResult, RuleInfo } from "#commands";
import type { Project } from "#config";
import { sha256 } from "#files";
import { isError, toJson } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import manifest from "../../../package.json" with { type: "json" };
import { repositoryPath } from "./repository-path.ts";
import { ruleManual } from "./rule-manual.ts";

// GitHub's limits.
const MAX_DESCRIPTION = 1024;
const MAX_RESULTS = 25_000;

export async function sarif({ diagnostics: all }: CheckResult, { project }: { project: Project }) {
  const isCut = all.length > MAX_RESULTS;
  const diagnostics = isCut
    ? all.toSorted((a, b) => Number(isError(b)) - Number(isError(a))).slice(0, MAX_RESULTS)
    : all;
  const cut = {
    level: "warning",
    message: { text: `Only ${MAX_RESULTS} of ${all.length} results are listed, errors first.` },
  };
  const fingerprintOf = fingerprints(project);
  const rules: RuleInfo[] = [];
  for (const [id, path] of new Map(diagnostics.map(({ rule, path }) => [rule, path]))) {
    rules.push(await explainRule(project, id, dirname(resolve(project.cwd, path))));
  }
  const { name, version } = manifest;
  const run = {
    tool: { driver: { name, version, rules: rules.map(descriptorOf) } },
    columnKind: "utf16CodeUnits",
    invocations: isCut
      ? [{ executionSuccessful: true, toolExecutionNotifications: [cut] }]
      : undefined,
    results: diagnostics.map((diagnostic) => ({
      ruleId: diagnostic.rule,
      ruleIndex: rules.findIndex(({ id }) => id === diagnostic.rule),
      level: diagnostic.severity,
      message: { text: plain(`${diagnostic.message} ${diagnostic.hint}`.trim()) },
      locations: [{ physicalLocation: locationOf(diagnostic, project) }],
      partialFingerprints: { "planlint/v1": fingerprintOf(diagnostic) },
    })),
  };
  const $schema = "https://json.schemastore.org/sarif-2.1.0.json";
  return `${toJson({ $schema, version: "2.1.0", runs: [run] }, 2)}\n`;
}

/** Goes by what a baseline goes by, so that an alert stays the same one when its line moves. */
function fingerprints(project: Project): (diagnostic: FullDiagnostic) => string {
  const seen = new Map<string, number>();
  return ({ rule, path, message }) => {
    const identity = [rule, repositoryPath(project, path), message].join("\0");
    const occurrence = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, occurrence);
    return `${sha256(identity).slice(0, 16)}:${occurrence}`;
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

function locationOf({ path, line, column, endLine, endColumn }: FullDiagnostic, project: Project) {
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
