// Puts our entries into a host's settings, and takes them out, leaving the rest as it is.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Project } from "#config";
import { disk, realPath, transact } from "#files";
import {
  isRecord,
  messageOf,
  readSource,
  relativePath,
  shellWord,
  SourceCode,
  UsageError,
} from "#kernel";
import type { Host } from "./hosts.ts";

interface Group {
  readonly hooks: readonly unknown[];
}

type Events = Record<string, unknown[]>;

export interface Installed {
  readonly changed: boolean;
  /** Whether the command also works in other people's clones. */
  readonly portable: boolean;
}

/** @param script The running program, for a project that has no planlint of its own. */
export async function installHooks(
  host: Host,
  project: Project,
  script: string,
): Promise<Installed> {
  const local = localBinary(host, project);
  const command = `${local ?? shellWord(realPath(script))} hook ${host.name}`;
  const changed = await rewrite(host, project.cwd, (events) => {
    for (const [event, matcher] of Object.entries(host.matchers)) {
      const groups = (events[event] ??= []);
      const ours = groups
        .filter(isGroup)
        .flatMap(({ hooks }) => hooks.filter((hook) => isOurs(hook, host)));
      for (const hook of ours) Object.assign(hook as object, { command });
      if (ours.length === 0) {
        groups.push({ matcher, hooks: [{ type: "command", command, timeout: 30 }] });
      }
    }
    return events;
  });
  return { changed, portable: local !== undefined };
}

/** Says whether there was anything to take out. */
export function uninstallHooks(host: Host, { cwd }: Project): Promise<boolean> {
  const strip = (group: unknown) => {
    if (!isGroup(group) || !group.hooks.some((hook) => isOurs(hook, host))) return [group];
    const hooks = group.hooks.filter((hook) => !isOurs(hook, host));
    return hooks.length > 0 ? [{ ...group, hooks }] : [];
  };
  return rewrite(host, cwd, (events) => {
    const left = Object.entries(events).flatMap(([event, groups]) => {
      const kept = groups.flatMap(strip);
      return kept.length > 0 || groups.length === 0 ? [[event, kept] as const] : [];
    });
    return Object.fromEntries(left);
  });
}

/** It is started directly, since `npx` takes longer than the check. */
function localBinary({ anchor }: Host, { cwd, repositories }: Project): string | undefined {
  const from = anchor.at === "project" ? realPath(cwd) : repositories.around(cwd)?.root;
  for (let folder = realPath(cwd); from && dirname(folder) !== folder; folder = dirname(folder)) {
    const binary = join(folder, "node_modules/.bin/planlint");
    if (existsSync(binary)) return `${anchor.word}/${shellWord(relativePath(from, binary))}`;
  }
  return undefined;
}

function isGroup(group: unknown): group is Group {
  return isRecord(group) && Array.isArray(group.hooks);
}

/** A line that does more than start planlint is the user's own. */
function isOurs(hook: unknown, { name }: Host): boolean {
  const command = isRecord(hook) ? hook.command : undefined;
  const ours = new RegExp(String.raw`^[^;&|]*\b(?:planlint|dist/cli\.cjs)['"]? hook ${name}$`);
  return typeof command === "string" && ours.test(command);
}

async function rewrite(host: Host, folder: string, change: (events: Events) => Events) {
  const file = join(folder, host.settingsFile);
  const { writes } = await transact(folder, () => {
    const { source, settings, events } = read(file, host.settingsFile);
    const hooks = change(structuredClone(events));
    if (JSON.stringify(hooks) === JSON.stringify(events)) return { writes: [] };

    const changed = { ...settings, hooks: Object.keys(hooks).length > 0 ? hooks : undefined };
    const { text = "", raw: before } = source ?? {};
    const json = `${JSON.stringify(changed, undefined, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`;
    const after = source?.apply([{ range: [0, text.length], text: json }]) ?? json;
    return { writes: [{ file, before, after }] };
  });
  return writes.length > 0;
}

function read(file: string, shown: string) {
  try {
    const source = readSource(disk, file, Infinity);
    if (source && !(source instanceof SourceCode)) throw new Error(source.message);
    const settings: unknown = source?.text.trim() ? JSON.parse(source.text) : {};
    if (!isRecord(settings)) throw new Error("It does not hold a JSON object.");
    const { hooks = {} } = settings;
    if (!isRecord(hooks) || !Object.values(hooks).every(Array.isArray)) {
      throw new Error('Its "hooks" is not a mapping from events to lists.');
    }
    return { source, settings, events: hooks as Events };
  } catch (error) {
    const hint = "It was left as it is. Fix it, and run this again.";
    throw new UsageError(`${shown} cannot be read: ${messageOf(error)}`, hint);
  }
}
