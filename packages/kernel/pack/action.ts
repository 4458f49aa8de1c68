import type { Refusal } from "../errors.ts";
import type { Diagnostic } from "../lint/diagnostic.ts";
import type { TextEdit } from "../text/source-code.ts";
import type { AdvancedAction, AdvancedReplacement } from "./advanced.ts";
import type { Document, Settings } from "./document.ts";
import type { Field, Values } from "./fields.ts";
import type { Actor } from "./lifecycle.ts";
import type { Workspace } from "./workspace.ts";

/** The JSON Schema of one argument. The subcommand, its help and the MCP tool derive from it. */
export interface Argument extends Field {
  /** Given by position, in the order declared. Otherwise it is a flag: `planLevel` is `--plan-level`. */
  readonly positional?: boolean;
  /** A path. The user gives it from the working directory, and the action gets it from the root. */
  readonly path?: boolean;
  /** Human-only values. */
  readonly human?: readonly string[];
}

/** An argument's name on the command line. */
export function flagOf(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The arguments that an action cannot do without, as its command line has them. */
export function usageOf(args: Arguments = {}): string[] {
  return Object.entries(args).flatMap(([name, { positional, required }]) => {
    const value = flagOf(name).toUpperCase();
    if (positional) return required ? value : `[${value}]`;
    return required ? `--${flagOf(name)} …` : [];
  });
}

/** The usual first argument: the path of what the action works on. */
export function pathArgument(description: string) {
  return { type: "string", positional: true, required: true, path: true, description } as const;
}

export type Arguments = Readonly<Record<string, Argument>>;

/** All that an action may know. With the same context, it gives the same outcome. */
export interface ActionContext<Args = Settings> {
  readonly args: Args;
  readonly settings: Settings;
  readonly workspace: Workspace;
  readonly actor: Actor;
  readonly now: Date;
  /** The local date, as `YYYY-MM-DD`. */
  readonly today: string;
  /** The time in UTC, to the second, as `2026-03-02T09:00:00Z`. */
  readonly time: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** This many random bytes, in hex. */
  readonly random: (bytes: number) => string;
  /** The document at a path, which must be of `kind`, or of any kind of the pack so named. */
  readonly open: (path: string, kind: string) => Document;
  /** The same, but it is refused where it has errors, other than those of the rules in `except`. */
  readonly openSound: (path: string, kind: string, except?: readonly string[]) => Document;
  /** The refusal of a step that cannot read a file or a folder. Its hint leads to the errors there. */
  readonly unreadable: (path: string, message: string) => Refusal;
  readonly lint: (document: Document, except?: readonly string[]) => readonly Diagnostic[];
  /** A workspace path as the user would type it. */
  readonly show: (path: string) => string;
}

export type FileEdit =
  /** Changes a file, and perhaps moves it. It never moves onto another. */
  | { readonly path: string; readonly edits: readonly TextEdit[]; readonly moveTo?: string }
  /** Makes a file, and is refused where there is one. */
  | { readonly path: string; readonly create: string }
  /** Makes a folder, once the files are written. */
  | { readonly path: string; readonly folder: true }
  | Replacement;

/** Sets a file's whole text, whether or not it exists. */
export interface Replacement extends AdvancedReplacement {
  readonly path: string;
  readonly replace: string;
}

export interface Outcome {
  /** What `--format json` prints. */
  readonly result: object;
  /** What is printed otherwise. */
  readonly text?: string;
  /** The commands that `text` or `result` gives as next steps. They are shown as the shell can find them. */
  readonly commands?: readonly string[] | undefined;
  readonly edits?: readonly FileEdit[];
  /** For standard error. */
  readonly notes?: readonly string[];
  /** The answer is no: the result is printed, and the exit status is 1. */
  readonly negative?: boolean;
  /** Rules that the edits need not pass. */
  readonly waive?: readonly string[] | "all";
}

export interface Action<Args = Arguments> extends AdvancedAction {
  readonly summary: string;
  /** An argument named `force` is never offered to an agent. */
  readonly args?: Args;
  /** It has no edits, so it takes no lock and no `--dry-run`. */
  readonly readOnly?: boolean;
  /** Human-only: not offered over MCP, and confirmed with the user by the hooks. */
  readonly human?: boolean;
  /** Left out of the help and of MCP. */
  readonly hidden?: boolean;
  /** Throws a `Refusal` to decline. */
  run(context: ActionContext<Values<Args>>): Outcome;
}

/** Infers the type of `context.args` from `args`. */
export function defineAction<const Args extends Arguments>(action: Action<Args>): Action {
  return action;
}
