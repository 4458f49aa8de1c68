import { UsageError } from "../errors.ts";
import type { Settings } from "../pack/document.ts";
import type { Pack } from "../pack/pack.ts";
import type { Severity } from "../pack/rule.ts";
import type { Violation } from "../pack/violations.ts";

export type RuleEntries = Readonly<Record<string, Severity | readonly [Severity, Settings?]>>;

/** A config as people write it. A preset is one too. */
export interface Config {
  /** Built-in presets, paths or npm packages. Later ones win. */
  readonly extends?: string | readonly string[];
  /** Packs that claim files by path alone: built-in names, paths, npm packages or objects. */
  readonly plugins?: readonly (string | Pack)[];
  /** Packs that claim a file only when its content looks like theirs. */
  readonly detect?: readonly (string | Pack)[];
  readonly rules?: RuleEntries;
  readonly settings?: Readonly<Record<string, Settings>>;
  readonly ignore?: readonly string[];
  readonly overrides?: readonly {
    readonly files: string | readonly string[];
    readonly rules: RuleEntries;
  }[];
  readonly warningsAsErrors?: boolean;
  /** In bytes. */
  readonly maxFileSize?: number;
}

/** Returns its argument. It exists to type a config. */
export function defineConfig(config: Config): Config {
  return config;
}

const text = { type: "string", minLength: 1 };
const oneOrMore = { ...text, type: ["string", "array"], items: text };
const packs = { type: "array", items: { type: ["string", "object"] } };
const severity = { enum: ["off", "warn", "error"] };
const rules = {
  type: "object",
  additionalProperties: {
    if: { type: "array" },
    then: { items: [severity, { type: "object" }], minItems: 1, maxItems: 2 },
    else: severity,
  },
};

export const CONFIG_SCHEMA = {
  type: "object",
  additionalProperties: false,
  properties: {
    extends: oneOrMore,
    plugins: packs,
    detect: packs,
    rules,
    settings: { type: "object", additionalProperties: { type: "object" } },
    ignore: { type: "array", items: text },
    overrides: {
      type: "array",
      items: {
        type: "object",
        additionalProperties: false,
        required: ["files", "rules"],
        properties: { files: oneOrMore, rules },
      },
    },
    warningsAsErrors: { type: "boolean" },
    maxFileSize: { type: "integer", minimum: 1, description: "Give a number of bytes." },
  },
};

/** Stops the run at the first violation in `source`, a config or pack as the user knows it. */
export function rejectViolations(source: string, violations: Iterable<Violation>): void {
  for (const { message, hint } of violations) throw new UsageError(`${source}: ${message}`, hint);
}
