import { posix } from "node:path";
import { templateValues } from "#blocks";
import { templateViolations, TreeWorkspace } from "#config";
import type { ResolvedConfig } from "#config";
import {
  claimOf,
  escapePattern,
  fillPlaceholders,
  isError,
  lint,
  oneLine,
  packOf,
  quote,
  Refusal,
  TEMPLATE_ARGS,
  toKebabCase,
  UsageError,
} from "#kernel";
import type { Action, ActionContext, Template, TemplateContext, TemplateValues } from "#kernel";
import { nextName, NUMBER } from "#plan";
import { rejectViolations } from "#schema";
import { insteadOfRetired } from "#shared-rules";

/** `new` is an action like any other, except that what it writes is allowed to be unfinished. */
export function templateAction(id: string, declared: Template, config: ResolvedConfig): Action {
  return {
    summary: declared.summary ?? "create a document",
    args: { ...TEMPLATE_ARGS, ...declared.args },
    run(given) {
      if (config.retired.has(packOf(id)))
        throw new Refusal(`${packOf(id)} is retired.`, insteadOfRetired(config));
      const template = configured(id, declared, config, given);
      const draft = drafted(template, config, given);
      const { path, create, context } = draft;
      if (given.workspace instanceof TreeWorkspace && !given.workspace.stat(path)) {
        const args = { ...given.args, topic: "example", title: undefined, author: "ana" };
        const plainest = () => drafted(template, config, { ...given, args });
        refuseNewErrors(given.workspace, draft, plainest);
      }
      const edits = [{ path, create }, ...(template.alongside?.(context, path) ?? [])];
      const shown = context.show(path);
      return { edits, waive: "all", result: { path: shown }, text: `${shown}\n` };
    },
  };
}

type Draft = ReturnType<typeof drafted>;

function drafted(template: Template, config: ResolvedConfig, given: ActionContext) {
  const place = (values: TemplateValues) =>
    placed(template, { ...given, args: { ...given.args, ...values } });
  const values = templateValues(given);
  const { topic = "" } = given.args as Partial<TemplateValues>;
  const usual = place(values);
  // Where a path has no date of its own, the one that starts the topic belongs to the name.
  const dates = [values.date, values.date.replaceAll("-", "")];
  const isDated = topic === values.topic || dates.some((date) => usual.path.includes(date));
  const { context, path, withNumber } = isDated ? usual : place({ ...values, topic });

  const format = config.kinds.find(({ globs }) => globs.match(path))?.load().format;
  const fill = (text: string) =>
    format?.fill?.(withNumber(text), context.args) ??
    fillPlaceholders(withNumber(text), context.args, oneLine);
  return { path, context, create: bodyOf(template, context, fill) };
}

/**
 * A template may leave errors for its user to fill in. But one that comes from the topic or the
 * title, and that the `plainest` ones do not bring, is a mistake in the command.
 */
function refuseNewErrors(workspace: TreeWorkspace, draft: Draft, plainest: () => Draft): void {
  const errorsOf = ({ path, create }: Draft) => {
    const saved = workspace.withText(path, create);
    const claim = claimOf(saved, path);
    return claim && lint(saved, claim).filter(isError);
  };
  const errors = errorsOf(draft);
  if (errors?.length === 0) return;
  const usual = errorsOf(plainest());
  const [shown, hint] = [workspace.show(draft.path), "Choose another topic or title."];
  if (usual && !errors) throw new Refusal(`No pack would check a file named ${shown}.`, hint);
  const error = errors?.find(({ rule }) => !usual?.some((other) => other.rule === rule));
  if (error) throw new Refusal(`${shown} would break ${error.rule}: ${error.message}`, hint);
}

/** A config may give a template another body, from a file, and another path. */
function configured(
  id: string,
  template: Template,
  config: ResolvedConfig,
  { workspace }: ActionContext,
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
function placed(template: Template, context: TemplateContext) {
  const { path, args } = template;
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
  const number = nextName(context, folderOf(start), {
    prefix: start.slice(start.lastIndexOf("/") + 1),
    date: context.args.date,
    numbering: template.numbering ? template.numbering(workspace) : "sequential",
  });
  const withNumber = (text: string) =>
    text.replace(NUMBER, (_, width = 0) => number.padStart(Number(width), "0"));
  return { context, withNumber, path: filled(withNumber(chosen)) };
}

function bodyOf(
  { body, from }: Template,
  context: TemplateContext,
  fill: (text: string) => string,
): string {
  const [own] = [from?.file ?? []].flat().flatMap((file) => context.workspace.read(file) ?? []);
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
