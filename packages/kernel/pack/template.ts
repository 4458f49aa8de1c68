import type { ActionContext, Arguments, FileEdit } from "./action.ts";
import type { Settings } from "./document.ts";
import type { Values } from "./fields.ts";
import type { Workspace } from "./workspace.ts";

export const TEMPLATE_ARGS: Arguments = {
  topic: { type: "string", positional: true, required: true, description: "a kebab-case name" },
  title: { type: "string", description: "by default, made from the topic" },
  author: { type: "string", description: "by default, Git's user.name" },
  date: { type: "string", format: "date", description: "by default, today" },
};

export type Numbering = "sequential" | "timestamp";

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
