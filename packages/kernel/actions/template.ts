import type { ResolvedConfig } from "../config/resolved-config.ts";
import { UsageError } from "../errors.ts";
import { TEMPLATE_ARGS } from "../pack/action.ts";
import type { Action, ActionContext, Template, TemplateValues } from "../pack/action.ts";
import { quote } from "../text/phrases.ts";
import { fillPlaceholders } from "../text/placeholders.ts";
import { isDate, isKebabCase, oneLine, toKebabCase } from "../text/words.ts";

const MAX_TOPIC_LENGTH = 100;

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
      const format = config.kinds.find(({ globs }) => globs.match(path))?.format;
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

/** Checks the topic and fills in the defaults. A date that starts the topic becomes the date. */
export function templateValues(context: ActionContext): TemplateValues {
  const { topic: typed, title, author, date } = context.args as Partial<TemplateValues>;
  if (typed !== undefined) assertTopic(typed);
  const [, day = "", rest = ""] = /^(\d{4}-\d\d-\d\d)-(.+)/.exec(typed ?? "") ?? [];
  const topic = isDate(day) ? rest : (typed ?? "");
  const words = topic.replaceAll("-", " ");
  return {
    topic,
    title: oneLine(title ?? "") || words.charAt(0).toUpperCase() + words.slice(1),
    author: oneLine(author ?? "") || defaultAuthor(context),
    date: date ?? (isDate(day) ? day : context.today),
  };
}

function defaultAuthor({ workspace, env }: ActionContext): string {
  return workspace.git.userName() ?? env.USER ?? env.USERNAME ?? "unknown";
}

/** A topic becomes part of a path, so it can hold neither a slash nor a dot. */
function assertTopic(topic: string): void {
  if (isKebabCase(topic) && topic.length <= MAX_TOPIC_LENGTH) return;
  const example = toKebabCase(topic.slice(0, 40)) || "my-topic";
  throw new UsageError(
    `The topic ${quote(topic)} is not a kebab-case name of at most ${MAX_TOPIC_LENGTH} characters.`,
    `Try ${example}, and give the full wording with --title.`,
  );
}
