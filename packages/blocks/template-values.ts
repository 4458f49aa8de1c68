import { isDate, isKebabCase, oneLine, quote, toKebabCase, UsageError } from "#kernel";
import type { ActionContext, TemplateValues } from "#kernel";

const MAX_TOPIC_LENGTH = 100;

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
