// The flags that several commands share.
import { InvalidArgumentError, Option } from "commander";
import type { Command } from "commander";
import { builtins } from "#builtins";
import { Project } from "#config";
import type { ProjectOptions } from "#config";

/** By its name, what gives a command its description, its flags and its work. */
export type Commands = Readonly<Record<string, (command: Command) => void>>;

export function withProjectFlags(command: Command): Command {
  const collect = (value: string, earlier: string[] = []) => [...earlier, ...value.split(",")];
  return command
    .option("--preset <name>", 'use this preset in place of "extends"; may be repeated', collect)
    .option("--config <file>", "use this config in place of the nearest one");
}

/** For a flag that may be repeated. */
export function append(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function listFlag(flags: string, description: string): Option {
  return new Option(flags, `${description}; may be repeated`).argParser<string[]>(append);
}

export function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Give a whole number.");
  return Number(value);
}

/** The first format is the default. */
export function formatFlag(formats: readonly string[] = ["pretty", "json"]): Option {
  return new Option("--format <name>", "how to print").choices(formats).default(formats[0]);
}

export interface CommonFlags extends ProjectOptions {
  readonly format: string;
  readonly dryRun?: boolean;
}

export function projectOf(options: ProjectOptions): Project {
  return Project.open(builtins, options);
}
