import { quote, suggest, UsageError } from "#kernel";
import type { Action, ResolvedConfig } from "#kernel";
import { templateAction } from "./template.ts";

/** An action or a template, ready to run. */
export interface KnownAction {
  readonly pack: string;
  readonly name: string;
  readonly action: Action;
}

type Part = "actions" | "templates";

/** The actions or the templates of every pack that the config knows, on or not. */
export function listActions(config: ResolvedConfig, part: Part): KnownAction[] {
  return [...config.catalog.packs.values()].flatMap(({ name: pack, actions, templates }) =>
    part === "actions"
      ? Object.entries(actions ?? {}).map(([name, action]) => ({ pack, name, action }))
      : Object.entries(templates ?? {}).map(([name, template]) => {
          return { pack, name, action: templateAction(template, config) };
        }),
  );
}

/** @param id Such as `rfc/set-status`. */
export function findAction(config: ResolvedConfig, part: Part, id: string): KnownAction {
  const all = new Map(
    listActions(config, part).map((known) => [`${known.pack}/${known.name}`, known]),
  );
  const found = all.get(id);
  if (found) return found;
  throw new UsageError(`${quote(id)} is not one of the ${part}.`, suggest(id, all.keys()));
}

/** Whether running an action with these arguments is a step that is kept for a human. */
export function isHumanOnly(
  { human, args = {} }: Action,
  given: Readonly<Record<string, unknown>>,
) {
  const isKept = (name: string) => args[name]?.human?.some((value) => value === given[name]);
  return human === true || given.force === true || Object.keys(args).some(isKept);
}
