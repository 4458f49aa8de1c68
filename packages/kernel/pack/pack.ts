import type { Fields } from "../schema/fields.ts";
import type { Schema } from "../schema/schema.ts";
import type { Action } from "./action.ts";
import type { DocumentKind } from "./document.ts";
import type { Lifecycle } from "./lifecycle.ts";
import type { Rule } from "./rule.ts";
import type { Template } from "./template.ts";

/** One protocol, or one team's rules. Everything but the name is optional. */
export interface Pack {
  /** Kebab-case. It prefixes the pack's rules and kinds. */
  readonly name: string;
  readonly description?: string;
  /** A JSON Schema for each setting. A pack that declares none is given any settings unchecked. */
  readonly settings?: Fields;
  readonly documents?: Readonly<Record<string, DocumentKind>>;
  readonly rules?: Readonly<Record<string, Rule>>;
  /** Each becomes `planlint PACK ACTION`. */
  readonly actions?: Readonly<Record<string, Action>>;
  /** Each becomes `planlint new PACK/TEMPLATE`. */
  readonly templates?: Readonly<Record<string, Template>>;
  /** Files in which a repository keeps its own rules for this protocol. `prior-art` cites them. */
  readonly guides?: readonly string[];
  /** Schemas that the pack's own code validates with, named here so that they are checked early. */
  readonly schemas?: Readonly<Record<string, Schema>>;
  /** Lifecycles of things inside documents, named here so that they can be drawn. */
  readonly lifecycles?: Readonly<Record<string, Lifecycle>>;
}

/** Returns its argument. It exists to type the pack, so a plain object works as well. */
export function definePack<const Options extends Record<string, unknown>>(
  pack: Omit<Pack, "rules"> & {
    readonly rules?: {
      readonly [Name in keyof Options]: Rule<Options[Name]> & { readonly options?: Fields };
    };
  },
): Pack {
  return pack;
}
