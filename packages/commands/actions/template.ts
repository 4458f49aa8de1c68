import {
  fillPlaceholders,
  oneLine,
  quote,
  TEMPLATE_ARGS,
  templateValues,
  toKebabCase,
  UsageError,
} from "#kernel";
import type { Action, ResolvedConfig, Template, TemplateValues } from "#kernel";

/** `new` is an action like any other, except that what it writes is allowed to be unfinished. */
export function templateAction(template: Template, config: ResolvedConfig): Action {
  return {
    summary: template.summary ?? "create a document",
    args: { ...TEMPLATE_ARGS, ...template.args },
    run(given) {
      const place = (values: TemplateValues) => {
        const context = { ...given, args: { ...given.args, ...values } };
        const path =
          typeof template.path === "string"
            ? fillPlaceholders(template.path, context.args, pathPart)
            : template.path(context);
        return { context, path };
      };
      const values = templateValues(given);
      const { topic = "" } = given.args as Partial<TemplateValues>;
      // Where a path has no date of its own, the one that starts the topic belongs to the name.
      const isDated = topic === values.topic || place(values).path.includes(values.date);
      const { context, path } = place(isDated ? values : { ...values, topic });
      const { args } = context;
      const format = config.kinds.find(({ globs }) => globs.match(path))?.load().format;
      const create =
        typeof template.body === "string"
          ? (format?.fill?.(template.body, args) ?? fillPlaceholders(template.body, args, oneLine))
          : template.body(context);

      const edits = [{ path, create }, ...(template.alongside?.(context) ?? [])];
      const shown = context.show(path);
      return { edits, waive: "all", result: { path: shown }, text: `${shown}\n` };
    },
  };
}

function pathPart(value: string): string {
  const part = toKebabCase(value);
  if (part !== "") return part;
  throw new UsageError(
    `${quote(value)} goes into the file's name, and so needs a Latin letter or a digit.`,
  );
}
