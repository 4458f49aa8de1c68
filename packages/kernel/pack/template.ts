import { UsageError } from "../errors.ts";
import type { Values } from "../schema/fields.ts";
import { quote } from "../text/phrases.ts";
import { isDate, isKebabCase, oneLine, toKebabCase } from "../text/words.ts";
import type { ActionContext, Arguments, FileEdit } from "./action.ts";
import type { Settings } from "./document.ts";
import type { Numbering } from "./numbering.ts";
import type { Workspace } from "./workspace.ts";

const MAX_TOPIC_LENGTH = 100;

export const TEMPLATE_ARGS: Arguments = {
  topic: { type: "string", positional: true, required: true, description: "a kebab-case name" },
  title: { type: "string", description: "by default, made from the topic" },
  author: { type: "string", description: "by default, Git's user.name" },
  date: { type: "string", format: "date", description: "by default, today" },
};

/** What every template is told, with the defaults filled in. */
export type TemplateValues = Readonly<Record<"topic" | "title" | "author" | "date", string>>;

export type TemplateContext<Args = Settings> = ActionContext<Args & TemplateValues>;

/** A new document. In text, `{{topic}}`, `{{title}}`, `{{author}}`, `{{date}}` and `args` are filled in. */
export interface Template<Args = Arguments> {
  readonly summary?: string;
  readonly args?: Args;
  /** Of a list, the first whose fixed folder exists, or else the last. */
  readonly path: string | readonly string[] | ((context: TemplateContext<Values<Args>>) => string);
  readonly body: string | ((context: TemplateContext<Values<Args>>) => string);
  /** The first of these files that the repository has is the body, with each key of `fill` replaced. */
  readonly from?: {
    readonly file: string | readonly string[];
    readonly fill?: Readonly<Record<string, string>>;
  };
  /** What `{{number}}` stands for. With undefined, it follows the names in the folder. By default, the next number. */
  numbering?(workspace: Workspace): Numbering | undefined;
  /** Other edits that go with the new file, which is at `path`. */
  alongside?(context: TemplateContext<Values<Args>>, path: string): readonly FileEdit[];
}

export function defineTemplate<const Args extends Arguments>(template: Template<Args>): Template {
  return template as Template;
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
