// Prints the table of docs/performance.md. `npm run bench -- hooks` runs one group.
import { availableParallelism, cpus } from "node:os";
import { GROUPS } from "./cases.ts";
import type { Case } from "./cases.ts";
import { medians, peakMemory } from "./measure.ts";
import { measurePage } from "./page.ts";

function rowOf({ name, command, against, withMemory }: Case, rounds: number): string {
  const [other, baseline] = against;
  const [time = NaN, otherTime = NaN] = medians([command, baseline], rounds);
  const memory = withMemory ? `, ${peakMemory(command).toFixed(0)} MiB` : "";
  const costs = `${time.toFixed(0)} ms${memory} | ${other}: ${otherTime.toFixed(0)} ms`;
  return `| ${name} | ${costs} | ${(time / otherTime).toFixed(2)}× |`;
}

const asked = process.argv.slice(2);
console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? "?"}\n`,
);
console.log("| Work | Cost | Against | Ratio |\n| --- | --- | --- | --- |");
for (const [name, { rounds, cases }] of Object.entries(GROUPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const entry of cases()) console.log(rowOf(entry, rounds));
}
if (asked.length === 0 || asked.includes("page")) {
  const { elements, keystroke } = await measurePage();
  console.log(
    `\nThe page of 1,000 plans: ${elements} elements, and ${keystroke.toFixed(0)} ms for the slowest keystroke`,
  );
}
