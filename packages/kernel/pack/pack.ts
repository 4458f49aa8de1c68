import type { DocumentKind } from "./document.ts";
import type { Fields } from "./fields.ts";
import type { Rule } from "./rule.ts";

/** One protocol, or one team's rules. Everything but the name is optional. */
export interface Pack {
  /** Kebab-case. It prefixes the pack's rules and kinds. */
  readonly name: string;
  readonly description?: string;
  /** A JSON Schema for each setting. A pack that declares none is given any settings unchecked. */
  readonly settings?: Fields;
  readonly documents?: Readonly<Record<string, DocumentKind>>;
  readonly rules?: Readonly<Record<string, Rule>>;
}

/** Returns its argument. It exists to type the pack, so a plain object works as well. */
export function definePack<const Options extends Record<string, unknown>>(
  pack: Omit<Pack, "rules"> & {
    readonly rules?: { readonly [Name in keyof Options]: Rule<Options[Name]> };
  },
): Pack {
  return pack as Pack;
}
