// The arguments that are paths, each of which may be one path or a list.
import type { Arguments, Settings } from "#kernel";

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
