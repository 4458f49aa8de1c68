// Prints the table of docs/performance.md. `npm run bench -- hooks` runs one group.
import { availableParallelism, cpus } from "node:os";
import { GROUPS } from "./cases.ts";
import type { Case } from "./cases.ts";
import { medians, peakMemory } from "./measure.ts";

function rowOf({ name, command, against, maxMilliseconds, maxMiB }: Case, rounds: number): string {
  const [other, baseline, target] = against;
  const [time = NaN, otherTime = NaN] = medians([command, baseline], rounds);
  const memory = maxMiB === undefined ? undefined : peakMemory(command);
  const limits = [
    { found: time / otherTime, limit: target, unit: "×" },
    { found: time, limit: maxMilliseconds, unit: " ms" },
    { found: memory ?? 0, limit: maxMiB, unit: " MiB" },
  ].flatMap(({ found, limit, unit }) =>
    limit === undefined ? [] : `${limit}${unit}${found > limit ? " **missed**" : ""}`,
  );
  const cost = `${time.toFixed(0)} ms${memory === undefined ? "" : `, ${memory.toFixed(0)} MiB`}`;
  const ratio = `${(time / otherTime).toFixed(2)}×`;
  return `| ${[name, cost, `${other}: ${otherTime.toFixed(0)} ms`, ratio, limits.join(", ")].join(" | ")} |`;
}

// With this set, Node takes some 90 ms longer to start, which flatters every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const asked = process.argv.slice(2);
console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? "?"}\n`,
);
console.log("| Work | Cost | Against | Ratio | Target |\n| --- | --- | --- | --- | --- |");
for (const [name, { rounds, cases }] of Object.entries(GROUPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const entry of cases()) console.log(rowOf(entry, rounds));
}
