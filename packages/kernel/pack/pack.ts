import type { Action } from "./action.ts";
import type { DocumentKind, KindExtension, Settings } from "./document.ts";
import { defaultsOf } from "./fields.ts";
import type { Fields, Schema, Values } from "./fields.ts";
import type { Lifecycle } from "./lifecycle.ts";
import type { Rule } from "./rule.ts";
import type { Template } from "./template.ts";
import type { Workspace } from "./workspace.ts";

/** One protocol, or one team's rules. Everything but the name is optional. */
export interface Pack {
  /** Kebab-case. It prefixes the pack's rules and kinds. */
  readonly name: string;
  readonly description?: string;
  /** What an agent must know beyond the declarations, in a few sentences. `planlint guide` adds it. */
  readonly instructions?: string;
  /** A JSON Schema for each setting. A pack that declares none is given any settings unchecked. */
  readonly settings?: Fields;
  /** Globs of folders. The documents in one such folder are one plan. */
  readonly folder?: string | readonly string[];
  /** Its plans are lists that people prune and reuse. Lost work in them is reported only if a config asks. */
  readonly scratch?: boolean;
  readonly documents?: Readonly<Record<string, DocumentKind>>;
  /**
   * Those of its `documents` that extend another pack's kind. They are put here as the pack is loaded.
   * @internal
   */
  readonly extensions?: Readonly<Record<string, KindExtension>>;
  /** An entry with no check changes the rule of that name which the declarations yield. */
  readonly rules?: Readonly<Record<string, Rule>>;
  /** Each becomes `planlint PACK ACTION`. */
  readonly actions?: Readonly<Record<string, Action>>;
  /** Each becomes `planlint new PACK/TEMPLATE`. */
  readonly templates?: Readonly<Record<string, Template>>;
  /** Files in which a repository keeps its own rules for this protocol. `prior-art` cites them. */
  readonly guides?: readonly string[];
  /** Writes what `prior-art` found as references for a plan. `texts` are that plan's files so far. */
  cite?(found: readonly Record<"place" | "text", string>[], texts: readonly string[]): string;
  /** Schemas that the pack's own code validates with, named here so that they are checked early. */
  readonly schemas?: Readonly<Record<string, Schema>>;
  /** Lifecycles of things inside documents, named here so that they can be drawn. */
  readonly lifecycles?: Readonly<Record<string, Lifecycle>>;
}

/** Where the files of one kind are. */
export type KindOutline = Pick<DocumentKind, "files" | "inFolder" | "base" | "fallback">;

/** As much of a pack as it takes to resolve a config and to find the pack's files. */
export interface PackOutline extends Pick<Pack, "name" | "settings"> {
  readonly documents?: Readonly<Record<string, KindOutline>>;
  /** Folders that its tool makes at the root. A project that has one may have no plan yet. */
  readonly signs?: readonly string[];
  /** Whether one of its write gates may object here. Left out by a pack that has none. */
  readonly hasGate?: (workspace: Workspace) => boolean;
}

/** A pack whose body is loaded only when it is needed. Its rules are all for its own kinds. */
export interface LazyPack extends PackOutline {
  load(): Pack;
}

/** Returns its argument. It exists to type the pack, so a plain object works as well. */
export function definePack<
  const Options extends Record<string, unknown>,
  const Own extends Fields | undefined = undefined,
>(
  pack: Omit<Pack, "rules" | "settings" | "documents"> & {
    readonly documents?: Readonly<Record<string, DocumentKind | KindExtension>>;
    readonly settings?: Own;
    readonly rules?: {
      readonly [Name in keyof Options]: Rule<Options[Name], NoInfer<Own>> & {
        readonly options?: Fields;
      };
    };
  },
): Pack {
  return pack as Pack;
}

/** The settings in a context or a document, typed by the `fields` that the pack declares. */
export function settingsOf<const Own extends Fields>(
  { settings }: { readonly settings: Settings },
  fields: Own,
): Values<Own> {
  return { ...defaultsOf(fields), ...settings } as Values<Own>;
}
