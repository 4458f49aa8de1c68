import { spawnSync } from "node:child_process";
import { performance } from "node:perf_hooks";

export interface Command {
  /** By default, Node. */
  readonly program?: string;
  readonly args: readonly string[];
  readonly cwd?: string;
  readonly input?: string;
  /** The exit statuses that show that it did its job. By default, 0. */
  readonly exits?: readonly number[];
  /** Runs before each round, and is not timed. */
  readonly reset?: () => void;
}

// With this set, Node takes some 90 ms longer to start, which flatters every ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, OPENSPEC_TELEMETRY: "0" };

function run({ program = process.execPath, args, cwd, input = "", exits = [0], reset }: Command) {
  reset?.();
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    input,
    maxBuffer: Infinity,
  });
  const elapsed = performance.now() - start;
  if (status === null || !exits.includes(status)) {
    throw new Error(`${args.join(" ")} exited with ${status}: ${String(error ?? stderr)}`);
  }
  return { elapsed, stderr: String(stderr) };
}

/** Median milliseconds. The commands take turns, so that a slow spell weighs on all alike. */
export function medians(commands: readonly Command[], rounds: number): number[] {
  const times = commands.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, command] of commands.entries()) times[index]?.push(run(command).elapsed);
  }
  // The first round warms the file cache.
  return times.map((all) => all.slice(1).sort((a, b) => a - b)[Math.floor(rounds / 2)] ?? NaN);
}

/** The peak resident memory of a Node command, in MiB. */
export function peakMemory(command: Command): number {
  const probe = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const args = ["--import", `data:text/javascript,${probe}`, ...command.args];
  return (
    Number(
      run({ ...command, args })
        .stderr.trim()
        .split("\n")
        .at(-1),
    ) / 1024
  );
}
