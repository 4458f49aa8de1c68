// Puts our hooks into a host's settings, and takes them out, leaving the rest as it is.
import { isRecord } from "#kernel";
import type { Host } from "../hosts.ts";
import { isOurHook } from "./launcher.ts";
import { openCodePlugin } from "./opencode-plugin.ts";
import type { Json, Settings } from "./settings.ts";

/** @param command Undefined takes them out. */
export function setHooks(settings: Settings, host: Host, command: string | undefined): void {
  if (host.layout === "groups") {
    settings.editJson(host.hooksFile, "hooks", (events) => withGroups(events, host, command));
    return;
  }
  // These files are all ours.
  const write = host.layout === "plugin" ? openCodePlugin : (line: string) => flatFile(host, line);
  settings.editText(host.hooksFile, (old) => {
    if (old !== undefined && !old.includes(` hook ${host.name}`))
      throw new Error("It was not written by planlint.");
    return command && write(command);
  });
}

function flatFile({ events, timeout }: Host, bash: string): string {
  const hooks = Object.entries(events).map(
    ([event, [, matcher]]) => [event, [{ type: "command", matcher, bash, ...timeout }]] as const,
  );
  return `${JSON.stringify({ version: 1, hooks: Object.fromEntries(hooks) }, undefined, 2)}\n`;
}

function withGroups(events: Json, host: Host, command: string | undefined): Json {
  const isOurs = (hook: unknown) => isRecord(hook) && isOurHook(hook.command, host.name);
  const hooksOf = (group: unknown): unknown[] =>
    isRecord(group) && Array.isArray(group.hooks) ? group.hooks : [];
  const names = new Set([...Object.keys(events), ...(command ? Object.keys(host.events) : [])]);

  const changed = [...names].flatMap((event) => {
    const { [event]: listed = [] } = events;
    if (!Array.isArray(listed))
      throw new Error('Its "hooks" is not a mapping from events to lists.');
    const groups: unknown[] = listed;
    const others = groups.flatMap((group) => {
      const hooks = hooksOf(group).filter((hook) => !isOurs(hook));
      if (hooks.length === hooksOf(group).length) return [group];
      return hooks.length > 0 ? [{ ...(group as Json), hooks }] : [];
    });
    const wanted = command === undefined ? undefined : host.events[event];
    if (!wanted) return others.length > 0 || groups.length === 0 ? [[event, others] as const] : [];

    // An entry keeps its place, and what the user has set in it, such as a longer time-out.
    const at = groups.findIndex((group) => hooksOf(group).some(isOurs));
    const old = hooksOf(groups[at]).find(isOurs) as Json | undefined;
    const hook = { type: "command", command, ...host.timeout, ...old };
    const group = { matcher: wanted[1], hooks: [{ ...hook, command }] };
    return [[event, others.toSpliced(at === -1 ? others.length : at, 0, group)] as const];
  });
  return Object.fromEntries(changed);
}
