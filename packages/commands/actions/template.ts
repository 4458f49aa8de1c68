import { posix } from "node:path";
import { templateViolations } from "#config";
import {
  escapePattern,
  fillPlaceholders,
  nextNumber,
  NUMBER,
  oneLine,
  quote,
  rejectViolations,
  TEMPLATE_ARGS,
  templateValues,
  toKebabCase,
  UsageError,
} from "#kernel";
import type {
  Action,
  ResolvedConfig,
  Template,
  TemplateContext,
  TemplateValues,
  Workspace,
} from "#kernel";

/** `new` is an action like any other, except that what it writes is allowed to be unfinished. */
export function templateAction(id: string, declared: Template, config: ResolvedConfig): Action {
  return {
    summary: declared.summary ?? "create a document",
    args: { ...TEMPLATE_ARGS, ...declared.args },
    run(given) {
      const template = configured(id, declared, config, given.workspace);
      const place = (values: TemplateValues) =>
        placed(template, { ...given, args: { ...given.args, ...values } });
      const values = templateValues(given);
      const { topic = "" } = given.args as Partial<TemplateValues>;
      const usual = place(values);
      // Where a path has no date of its own, the one that starts the topic belongs to the name.
      const isDated = topic === values.topic || usual.path.includes(values.date);
      const { context, path, withNumber } = isDated ? usual : place({ ...values, topic });

      const format = config.kinds.find(({ globs }) => globs.match(path))?.load().format;
      const fill = (text: string) =>
        format?.fill?.(withNumber(text), context.args) ??
        fillPlaceholders(withNumber(text), context.args, oneLine);
      const edits = [
        { path, create: bodyOf(template, context, fill) },
        ...(template.alongside?.(context) ?? []),
      ];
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
  const replaced = {
    ...template,
    path: path ?? template.path,
    body: body ?? template.body,
    from: file ? undefined : template.from,
  };
  rejectViolations(source, templateViolations(["templates", id], replaced));
  return replaced;
}

/** The new file's path, and how to fill in the number that it was given. */
function placed({ path, args }: Template, context: TemplateContext) {
  const plain = { context, withNumber: (text: string) => text };
  if (typeof path === "function") return { ...plain, path: path(context) };
  const { workspace } = context;
  const filled = (text: string) => fillPlaceholders(text, context.args, pathPart);
  const folderOf = (text: string) => posix.dirname(`${text}_`);
  const choices = [path].flat();
  const chosen =
    choices.find((each) => workspace.stat(folderOf(each.split("{{")[0] ?? ""))) ??
    choices.at(-1) ??
    "";
  // An argument that is named "number" is filled in like any other.
  const at = args?.number ? -1 : chosen.search(NUMBER);
  if (at === -1) return { ...plain, path: filled(chosen) };

  const start = filled(chosen.slice(0, at));
  const number = String(
    nextNumber(workspace, folderOf(start), start.slice(start.lastIndexOf("/") + 1)),
  );
  const withNumber = (text: string) =>
    text.replace(NUMBER, (_, width = 0) => number.padStart(Number(width), "0"));
  return { context, withNumber, path: filled(withNumber(chosen)) };
}

function bodyOf(
  { body, from }: Template,
  context: TemplateContext,
  fill: (text: string) => string,
): string {
  const own = from && context.workspace.read(from.file);
  if (own === undefined) return typeof body === "string" ? fill(body) : body(context);
  const marks = new Map(Object.entries(from?.fill ?? {}));
  const anyMark = new RegExp([...marks.keys()].map(escapePattern).join("|") || "(?!)", "g");
  return own.replace(anyMark, (mark) => fill(marks.get(mark) ?? ""));
}

function pathPart(value: string): string {
  const part = toKebabCase(value);
  if (part !== "") return part;
  throw new UsageError(
    `${quote(value)} goes into the file's name, and so needs a Latin letter or a digit.`,
  );
}
