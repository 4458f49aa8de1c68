// What `rules`, `explain` and `config` show, as data.
import { dirname, resolve } from "node:path";
import { appliesTo } from "#config";
import type { Project, ResolvedConfig, Sourced } from "#config";
import { disk } from "#files";
import { claimOf, examplePath, packOf, quote, relativePath, suggest, UsageError } from "#kernel";
import type { Example, Fields, Rule, Settings, Severity } from "#kernel";
import { OWN_RULES } from "./own-rules.ts";

export interface RuleInfo {
  readonly id: string;
  /** Under the config in force. */
  readonly severity: Severity;
  readonly summary: string;
  readonly why: string;
  /** Empty for a rule that runs on every document. */
  readonly documents: readonly string[];
  /** Whether an example shows a fix. */
  readonly fixable: boolean;
  readonly options: Fields;
  readonly examples: { readonly invalid: readonly Example[]; readonly valid: readonly Example[] };
}

/** A resolved config, with the source of each value. */
export interface ConfigInfo {
  /** Both from the working directory. */
  readonly root: string;
  readonly file: string | null;
  /** The kind of the document that was asked about. */
  readonly document: string | null;
  readonly packs: Readonly<Record<string, Sourced<"by path" | "by detection">>>;
  readonly rules: Readonly<Record<string, Sourced<Severity> & { readonly options: Settings }>>;
  readonly settings: Readonly<Record<string, Sourced<unknown>>>;
  readonly ignore: readonly Sourced<string>[];
  readonly warningsAsErrors: Sourced<boolean>;
  readonly maxFileSize: Sourced<number>;
}

export function describeRule(id: string, rule: Rule, severity: Severity): RuleInfo {
  const { invalid: bad = [], valid: good = [], areGeneral, ...results } = rule.examples ?? {};
  const complete = (given: typeof bad): Example[] =>
    [given].flat().map((example) => (typeof example === "string" ? { text: example } : example));
  const invalid = complete(bad).map((example) => ({ ...results, ...example }));
  return {
    id,
    severity,
    summary: rule.summary ?? "",
    why: rule.why ?? "",
    documents: [rule.documents ?? []].flat(),
    fixable: invalid.some((example) => example.fixed !== undefined),
    options: rule.options ?? {},
    examples: { invalid, valid: complete(good) },
  };
}

/** Where an example of a rule is saved, if it names no path of its own. */
export function examplePathOf({ catalog, kinds }: ResolvedConfig, id: string): string {
  const rule = catalog.rule(id);
  const fitting = [...catalog.kinds.values()].filter((kind) => rule && appliesTo(rule, kind));
  const [listed] = [rule?.documents ?? packOf(id)].flat();
  const kind = fitting.find((each) => each.id === listed || each.pack === listed) ?? fitting[0];
  const glob = kinds.find((active) => active.id === kind?.id)?.globs.patterns[0] ?? "*";
  return kind?.load().declaration.examplePath ?? examplePath(glob);
}

export async function listRules(project: Project): Promise<RuleInfo[]> {
  const config = await project.configAt();
  return config
    .rulesOf(() => true)
    .map(({ id, rule, severity }) => describeRule(id, rule, severity));
}

export async function explainRule(
  project: Project,
  id: string,
  folder = project.cwd,
): Promise<RuleInfo> {
  const config = await project.configAt(folder);
  const own = OWN_RULES.get(id);
  if (own) return describeRule(id, own, own.severity ?? "error");
  const { catalog } = config;
  const rule = catalog.rule(id);
  if (!rule) throw new UsageError(`${quote(id)} is not a rule.`, suggest(id, catalog.ruleIds()));
  return describeRule(id, rule, config.rule(id)?.severity ?? "off");
}

export async function describeConfig(project: Project, path = "."): Promise<ConfigInfo> {
  const absolute = resolve(project.cwd, path);
  const facts = disk.stat(absolute);
  if (!facts) throw new UsageError(`${path} does not exist.`);
  const isFolder = facts.type === "folder";
  const workspace = await project.workspaceAt(isFolder ? absolute : dirname(absolute));
  const { config } = workspace;
  const name = isFolder ? undefined : workspace.nameOf(absolute);
  const claim = name === undefined ? undefined : claimOf(workspace, name, true);

  const packs = [...config.packs].map(([pack, { byDetection, source }]) => {
    return [pack, { value: byDetection ? "by detection" : "by path", source }] as const;
  });
  const rules = config
    .rulesOf(() => true, name)
    .map(({ id, severity: value, options, source }) => [id, { value, options, source }] as const);
  const settings = packs.flatMap(([pack]) =>
    Object.entries(config.settingsOf(pack)).map(([key, value]) => {
      return [`${pack}.${key}`, config.last((own) => own.settings?.[pack]?.[key], value)] as const;
    }),
  );
  return {
    root: relativePath(project.cwd, config.root) || ".",
    file: config.file === undefined ? null : relativePath(project.cwd, config.file),
    document: claim?.kind.id ?? null,
    packs: Object.fromEntries(packs),
    rules: Object.fromEntries(rules),
    settings: Object.fromEntries(settings),
    ignore: config.layers.flatMap(({ config: { ignore = [] }, source }) =>
      ignore.map((value) => ({ value, source })),
    ),
    warningsAsErrors: config.warningsAsErrors,
    maxFileSize: config.maxFileSize,
  };
}
