import type { ResolvedConfig } from "#config";
import { packOf, quote, suggest, UsageError } from "#kernel";
import type { Action } from "#kernel";
import { templateAction } from "./template.ts";

/** An action or a template, ready to run. */
export interface KnownAction {
  /** Such as `rfc/set-status`. */
  readonly id: string;
  readonly pack: string;
  readonly name: string;
  readonly action: Action;
}

export type Part = "actions" | "templates";

/** The actions or the templates of these packs, on or not. By default, of all that the config knows. */
export function listActions(
  config: ResolvedConfig,
  part: Part,
  packs: Iterable<string> = config.catalog.outlines.keys(),
): KnownAction[] {
  return [...packs].flatMap((pack) => {
    const { actions = {}, templates = {} } = config.catalog.find(pack)?.pack ?? {};
    const known = (name: string, action: Action) => ({ id: `${pack}/${name}`, pack, name, action });
    return part === "actions"
      ? Object.entries(actions).map(([name, action]) => known(name, action))
      : Object.entries(templates).map(([name, template]) =>
          known(name, templateAction(`${pack}/${name}`, template, config)),
        );
  });
}

export function findAction(config: ResolvedConfig, part: Part, id: string): KnownAction {
  const found = listActions(config, part, [packOf(id)]).find((known) => known.id === id);
  if (found) return found;
  const ids = listActions(config, part).map((known) => known.id);
  throw new UsageError(`${quote(id)} is not one of the ${part}.`, suggest(id, ids));
}
