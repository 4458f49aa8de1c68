// Checks the arguments of an action, and finds those that are paths: each one path or a list.
import { defaultsOf, Refusal, UsageError } from "#kernel";
import type { Action, Actor, Arguments, Settings } from "#kernel";
import { missingFields, validateFields } from "#schema";

/** With their defaults. */
export function checkedArguments(action: Action, given: Settings, actor: Actor): Settings {
  rejectArguments(action.args ?? {}, given);
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  const args = { ...defaultsOf(action.args), ...Object.fromEntries(defined) };
  if (actor === "agent" && isHumanOnly(action, args)) {
    throw new Refusal("This step is human-only.", "Ask the user to take it.");
  }
  return args;
}

export function rejectArguments(args: Arguments, given: Settings): void {
  for (const { message, hint } of [...validateFields(args, given), ...missingFields(args, given)]) {
    throw new UsageError(`The argument ${message}`, hint);
  }
}

/** Whether running an action with these arguments is a human-only step. */
export function isHumanOnly({ human, args = {} }: Action, given: Settings) {
  const hasHumanOnlyValue = (name: string) =>
    args[name]?.human?.some((value) => value === given[name]);
  return human === true || given.force === true || Object.keys(args).some(hasHumanOnlyValue);
}

/** In the order in which they are declared. */
export function pathsAmong(args: Arguments = {}, given: Settings): string[] {
  const values = Object.keys(args).flatMap((name) => (args[name]?.path ? given[name] : []));
  return values.filter((value) => typeof value === "string");
}

export function withPaths(
  args: Arguments = {},
  given: Settings,
  change: (path: string) => string,
): Settings {
  const changed = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(changed) : typeof value === "string" ? change(value) : value;
  const entries = Object.entries(given).map(
    ([name, value]) => [name, args[name]?.path ? changed(value) : value] as const,
  );
  return Object.fromEntries(entries);
}
