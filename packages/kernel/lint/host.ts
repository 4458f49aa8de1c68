import type { Document, DocumentKind, Format, Settings, Source } from "../pack/document.ts";
import type { KindOutline } from "../pack/pack.ts";
import type { Rule, Severity } from "../pack/rule.ts";
import type { Workspace } from "../pack/workspace.ts";
import type { Globs } from "../text/globs.ts";

// What the engine needs to know of a workspace and its config. packages/config supplies it.

export interface LoadedKind {
  readonly declaration: DocumentKind;
  readonly format: Format;
  /** All the kinds of its pack, by their full IDs. */
  readonly kinds: Document["kinds"];
}

export interface KnownKind extends KindOutline {
  readonly id: string;
  readonly pack: string;
  /** Loads the kind's pack, if nothing has yet. */
  readonly load: () => LoadedKind;
}

export interface ActiveKind extends KnownKind {
  readonly globs: Globs;
  readonly byDetection: boolean;
}

export interface ConfiguredRule {
  readonly id: string;
  readonly pack: string;
  readonly rule: Rule;
  readonly severity: Severity;
  /** Whether a config has set the severity, which then holds for all of the rule's reports. */
  readonly isSet?: boolean;
  readonly options: Settings;
  readonly source: string;
}

export interface Host extends Workspace {
  readonly config: {
    readonly packs: ReadonlyMap<string, unknown>;
    readonly warningsAsErrors: { readonly value: boolean };
    readonly catalog: {
      rule(id: string): Rule | undefined;
      ruleIds(): string[];
      pack(name: string): { readonly nodes: readonly string[] };
      allPacks(): readonly { readonly nodes: readonly string[] }[];
    };
    settingsOf(pack: string): Settings;
    rule(id: string, path?: string): ConfiguredRule | undefined;
    rulesFor(path: string, kind: KnownKind): readonly ConfiguredRule[];
  };
  kindsMatching(path: string): ActiveKind[];
  /** Whether a kind's globs match, and the config does not ignore the file. */
  mayClaim(path: string): boolean;
  source(path: string): Source | undefined;
  /** While Git is merging, rebasing or picking: a file's text on each side. */
  sidesOfMerge(path: string): readonly string[] | undefined;
}
