/** A JSON Schema, draft 7. */
export type Schema = Readonly<Record<string, unknown>>;

/** The JSON Schema of one option, setting or argument. */
export interface Field extends Schema {
  readonly type?: "string" | "number" | "integer" | "boolean" | "array" | "object";
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly items?: Field;
  readonly default?: unknown;
  readonly required?: boolean | readonly string[];
}

export type Fields = Readonly<Record<string, Field>>;

interface Scalars {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
}

/** An inline literal that has more keys than a condition names would fail it. Its copy does not. */
type Copy<F> = { [Key in keyof F]: F[Key] };

type ValueOf<F> = F extends { enum: readonly (infer Member)[] }
  ? Member
  : F extends { type: infer Type extends keyof Scalars }
    ? Scalars[Type]
    : F extends { type: "array"; items: infer Item }
      ? readonly ValueOf<Copy<Item>>[]
      : F extends { type: "object"; additionalProperties: infer Entry }
        ? Readonly<Record<string, ValueOf<Copy<Entry>>>>
        : unknown;

/** The TypeScript type of the values that `F` describes. */
export type Values<F> = {
  readonly [Name in keyof F]: Copy<F[Name]> extends { default: unknown } | { required: true }
    ? ValueOf<Copy<F[Name]>>
    : ValueOf<Copy<F[Name]>> | undefined;
};

export function defaultsOf(fields: Fields = {}): Record<string, unknown> {
  const withDefault = Object.entries(fields).filter(([, field]) => "default" in field);
  return Object.fromEntries(withDefault.map(([name, field]) => [name, field.default]));
}
