import type { Argument, Arguments } from "#kernel";
import { constraintsOf } from "#schema";

/** The JSON Schema that a client is shown. Human-only values are not on offer. */
export function inputSchemaOf(args: Arguments) {
  const entries = Object.entries(args);
  return {
    type: "object",
    properties: Object.fromEntries(entries.map(([name, argument]) => [name, propertyOf(argument)])),
    required: entries.filter(([, { required }]) => required === true).map(([name]) => name),
    additionalProperties: false,
  } as const;
}

function propertyOf(argument: Argument): object {
  const { description, human, enum: choices } = argument;
  const notice = human && !choices && `Only the user may give ${human.join(" or ")}.`;
  return {
    ...constraintsOf(argument),
    enum: choices?.filter((choice) => !human?.some((value) => value === choice)),
    default: argument.default,
    description: [description, notice].filter(Boolean).join(". ") || undefined,
  };
}
