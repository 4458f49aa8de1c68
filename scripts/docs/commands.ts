import { usageOf } from "../../packages/kernel/pack/action.ts";
import type { Pack } from "../../packages/kernel/pack/pack.ts";

/** A pack's templates and actions, each with the arguments that it cannot do without. */
export function commandTable({ name: pack, templates = {}, actions = {} }: Pack): string {
  const creating = Object.entries(templates).map(([name, { summary = "", args }]) => {
    const topic = args?.topic ? "[TOPIC]" : "TOPIC";
    return [`new ${pack}/${name} ${topic}`, `create ${summary}`];
  });
  const acting = Object.entries(actions)
    .filter(([, { hidden }]) => !hidden)
    .map(([name, { summary, args = {}, human }]) => [
      [pack, name, ...usageOf(args)].join(" "),
      summary + (human ? " (human-only)" : ""),
    ]);
  const rows = [...creating, ...acting].map(([usage, effect]) => `| \`${usage}\` | ${effect} |`);
  return ["| `planlint …` | Effect |", "| --- | --- |", ...rows].join("\n");
}
