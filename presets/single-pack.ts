import type { Config } from "planlint/authoring";

/** One protocol. Its pack claims by path alone, so that a badly broken plan cannot hide. */
export function singlePack(name: string): Config {
  return { plugins: [name] };
}
