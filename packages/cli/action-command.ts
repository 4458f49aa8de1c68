// Derives a subcommand, and so its help, from an action's declaration.
import { Argument as Operand, Option } from "commander";
import type { Command } from "commander";
import { runAction } from "#commands";
import type { ActionResult, KnownAction } from "#commands";
import { asRunnable, runnableHint, withRunnableCommands } from "#config";
import type { Project } from "#config";
import { flagOf, isExpected } from "#kernel";
import type { Argument } from "#kernel";
import { append, formatFlag, withProjectFlags } from "./options.ts";
import { print, printJson, printNote, sanitize } from "./terminal.ts";

export function declareAction(command: Command, known: KnownAction, project: Project): void {
  const { action } = known;
  const declared = Object.entries(action.args ?? {});
  command.description(action.summary + (action.human ? " (human-only)" : ""));
  for (const [name, argument] of declared) {
    if (argument.positional) command.addArgument(operandOf(name, argument));
    else command.addOption(optionOf(name, argument));
  }
  // A list at the end takes whatever is left, flags included.
  if (command.registeredArguments.at(-1)?.variadic) command.allowUnknownOption();
  if (!action.readOnly) command.option("--dry-run", "show the diff and write nothing");
  withProjectFlags(command).addOption(formatFlag());

  command.action(async () => {
    const flags = command.opts<Record<string, unknown> & { format: string; dryRun?: boolean }>();
    const operands = command.processedArgs.values();
    const args = declared.map(([name, argument]) => {
      const key = optionOf(name, argument).attributeName();
      const given: unknown = argument.positional ? operands.next().value : flags[key];
      return [name, convert(given, argument)] as const;
    });
    const asJson = action.json === true || flags.format === "json";
    try {
      const options = { dryRun: flags.dryRun };
      show(await runAction(project, known, Object.fromEntries(args), options), asJson);
    } catch (error) {
      if (asJson && isExpected(error))
        printJson({ error: error.message, hint: runnableHint(error) });
      throw error;
    }
  });
}

function show(outcome: ActionResult, asJson: boolean): void {
  const { result, text = "", commands = [], notes, negative, diff } = outcome;
  if (!asJson) print(sanitize((diff || asRunnable(text, commands)).replaceAll("\r\n", "\n")));
  else if (diff === undefined) printJson(withRunnableCommands(result, commands));
  else printJson({ ...result, dryRun: true, diff });
  notes.forEach(printNote);
  if (negative) process.exitCode = 1;
}

function operandOf(name: string, argument: Argument): Operand {
  const label = flagOf(name) + (argument.type === "array" ? "..." : "");
  return new Operand(argument.required === true ? `<${label}>` : `[${label}]`, helpOf(argument));
}

function optionOf(name: string, argument: Argument): Option {
  const value = argument.type === "boolean" ? "" : argument.path ? " <path>" : " <value>";
  const option = new Option(`--${flagOf(name)}${value}`, helpOf(argument));
  // Commander would read --no-verify as "verify is false".
  option.negate = false;
  if (argument.type === "array") option.argParser<string[]>(append);
  return option.makeOptionMandatory(argument.required === true);
}

function helpOf(argument: Argument): string {
  const { description = "", enum: choices, default: fallback, type, positional } = argument;
  const remarks = [
    choices?.join(", "),
    type === "array" && !positional ? "may be repeated" : undefined,
    fallback === undefined || type === "array" ? undefined : `default: ${JSON.stringify(fallback)}`,
  ].filter(Boolean);
  return remarks.length > 0 ? `${description} (${remarks.join("; ")})`.trim() : description;
}

/** A value that is not a number stays text, for the schema to refuse by name. */
function convert(value: unknown, { type, items }: Argument): unknown {
  if (Array.isArray(value)) return value.map((item) => convert(item, items ?? {}));
  const isNumeric = type === "integer" || type === "number";
  return isNumeric && typeof value === "string" && /^-?\d+(?:\.\d+)?$/.test(value)
    ? Number(value)
    : value;
}
