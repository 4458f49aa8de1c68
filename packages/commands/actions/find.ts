import type { ResolvedConfig } from "#config";
import { packOf, quote, suggest, UsageError } from "#kernel";
import type { Action } from "#kernel";
import { templateAction } from "./template.ts";

/** An action or a template, ready to run. */
export interface KnownAction {
  readonly pack: string;
  readonly name: string;
  readonly action: Action;
}

type Part = "actions" | "templates";

/** The actions or the templates of these packs, on or not. By default, of all that the config knows. */
export function listActions(
  config: ResolvedConfig,
  part: Part,
  packs: Iterable<string> = config.catalog.outlines.keys(),
): KnownAction[] {
  return [...packs].flatMap((pack) => {
    const { actions = {}, templates = {} } = config.catalog.find(pack)?.pack ?? {};
    return part === "actions"
      ? Object.entries(actions).map(([name, action]) => ({ pack, name, action }))
      : Object.entries(templates).map(([name, template]) => {
          return { pack, name, action: templateAction(`${pack}/${name}`, template, config) };
        });
  });
}

/** @param id Such as `rfc/set-status`. */
export function findAction(config: ResolvedConfig, part: Part, id: string): KnownAction {
  const idOf = ({ pack, name }: KnownAction) => `${pack}/${name}`;
  const found = listActions(config, part, [packOf(id)]).find((known) => idOf(known) === id);
  if (found) return found;
  const advice = suggest(id, listActions(config, part).map(idOf));
  throw new UsageError(`${quote(id)} is not one of the ${part}.`, advice);
}
