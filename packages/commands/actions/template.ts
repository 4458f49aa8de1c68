import { templateViolations } from "#config";
import {
  fillPlaceholders,
  nextNumber,
  NUMBER,
  rejectViolations,
  oneLine,
  quote,
  TEMPLATE_ARGS,
  templateValues,
  toKebabCase,
  UsageError,
} from "#kernel";
import type {
  Action,
  ActionContext,
  ResolvedConfig,
  Template,
  TemplateValues,
  Workspace,
} from "#kernel";

/** `new` is an action like any other, except that what it writes is allowed to be unfinished. */
export function templateAction(id: string, declared: Template, config: ResolvedConfig): Action {
  return {
    summary: declared.summary ?? "create a document",
    args: { ...TEMPLATE_ARGS, ...declared.args },
    run(given) {
      const template = numbered(configured(id, declared, config, given.workspace), given);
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

/** A config may give a template another body, from a file, and another path. */
function configured(
  id: string,
  template: Template,
  config: ResolvedConfig,
  workspace: Workspace,
): Template {
  const { value: own, source } = config.last(({ templates }) => templates?.[id], undefined);
  if (own === undefined) return template;
  const { file, path } = typeof own === "string" ? { file: own } : own;
  const body = file && workspace.read(file);
  if (file && body === undefined) {
    throw new UsageError(
      `${source}: the template ${workspace.show(file)} cannot be read.`,
      "A path starts at the folder of the config, and the file is UTF-8 text.",
    );
  }
  const replaced = { ...template, path: path ?? template.path, body: body ?? template.body };
  rejectViolations(source, templateViolations(["templates", id], replaced));
  return replaced;
}

/** Fills in `{{number}}`, unless the template has an argument of that name. */
function numbered(template: Template, given: ActionContext): Template {
  const { path, body, args } = template;
  const at = typeof path === "string" && !args?.number ? path.search(NUMBER) : -1;
  if (typeof path !== "string" || at === -1) return template;
  const start = fillPlaceholders(
    path.slice(0, at),
    { ...given.args, ...templateValues(given) },
    pathPart,
  );
  const cut = start.lastIndexOf("/") + 1;
  const number = String(nextNumber(given.workspace, start.slice(0, cut) || ".", start.slice(cut)));
  const fill = (text: string) =>
    text.replace(NUMBER, (_, width = 0) => number.padStart(Number(width), "0"));
  return { ...template, path: fill(path), body: typeof body === "string" ? fill(body) : body };
}

function pathPart(value: string): string {
  const part = toKebabCase(value);
  if (part !== "") return part;
  throw new UsageError(
    `${quote(value)} goes into the file's name, and so needs a Latin letter or a digit.`,
  );
}
