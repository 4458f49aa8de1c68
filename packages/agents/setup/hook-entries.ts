// Puts our hooks into a host's settings, and takes them out, leaving the rest as it is.
import { isRecord } from "#kernel";
import type { Host } from "../hosts.ts";
import { isOurHook } from "./launcher.ts";
import type { Launcher } from "./launcher.ts";
import { openCodePlugin } from "./opencode-plugin.ts";
import { withMapping } from "./settings.ts";
import type { Json, Text } from "./settings.ts";

/** @param launcher Undefined takes them out. */
export function withHooks(old: Text, host: Host, launcher: Launcher | undefined): Text {
  const { layout, name } = host;
  if (layout === "groups" || layout === "entries") {
    const change = (events: Json) => withEntries(events, host, launcher?.hook(host));
    const required = layout === "entries" && launcher ? { version: 1 } : {};
    return withMapping(old, "hooks", change, required);
  }
  // These files are all ours.
  if (old !== undefined && !old.includes(` hook ${name}`))
    throw new Error("It was not written by planlint.");
  if (!launcher) return undefined;
  if (layout === "plugin") return openCodePlugin(launcher.hook(host));
  const json = layout === "flat" ? flatFile(host, launcher) : triggersFile(host, launcher);
  return `${JSON.stringify(json, undefined, 2)}\n`;
}

function flatFile(host: Host, launcher: Launcher): Json {
  const lines = { bash: launcher.hookInSh(host), powershell: launcher.hookInPowerShell(host) };
  const hooks = Object.entries(host.events).map(
    ([event, [, matcher]]) =>
      [event, [{ type: "command", matcher, ...lines, ...host.timeout }]] as const,
  );
  return { version: 1, hooks: Object.fromEntries(hooks) };
}

function triggersFile(host: Host, launcher: Launcher): Json {
  const action = { type: "command", command: launcher.hook(host) };
  const hooks = Object.entries(host.events).map(([trigger, [, matcher]]) => ({
    name: `planlint ${trigger}`,
    trigger,
    matcher,
    action,
    ...host.timeout,
  }));
  return { version: "v1", hooks };
}

/** An entry is a group of hooks with a matcher or, in the layout "entries", one hook that holds its own. */
function withEntries(events: Json, host: Host, command: string | undefined): Json {
  const isGrouped = host.layout === "groups";
  const isOurs = (hook: unknown) => isRecord(hook) && isOurHook(hook.command, host.name);
  const hooksOf = (entry: unknown): unknown[] => {
    if (!isGrouped) return [entry];
    return isRecord(entry) && Array.isArray(entry.hooks) ? entry.hooks : [];
  };

  const names = new Set([...Object.keys(events), ...(command ? Object.keys(host.events) : [])]);
  const changed = [...names].flatMap((event) => {
    const { [event]: entries = [] } = events;
    if (!Array.isArray(entries))
      throw new Error('Its "hooks" is not a mapping from events to lists.');
    const others = entries.flatMap((entry: unknown) => {
      const hooks = hooksOf(entry).filter((hook) => !isOurs(hook));
      if (hooks.length === hooksOf(entry).length) return [entry];
      return hooks.length > 0 ? [{ ...(entry as Json), hooks }] : [];
    });
    const wanted = command === undefined ? undefined : host.events[event];
    if (!wanted) return others.length > 0 || entries.length === 0 ? [[event, others] as const] : [];

    // An entry keeps its place, and what the user has set in it, such as a longer time-out.
    const at = entries.findIndex((entry) => hooksOf(entry).some(isOurs));
    const old = hooksOf(entries[at]).find(isOurs) as Json | undefined;
    const hook = { type: "command", command, ...host.timeout, ...old };
    hook.command = command;
    const [, matcher] = wanted;
    const own = isGrouped ? { matcher, hooks: [hook] } : { ...hook, matcher };
    return [[event, others.toSpliced(at === -1 ? others.length : at, 0, own)] as const];
  });
  return Object.fromEntries(changed);
}
