import { escapeHtml } from "planlint/markdown";

/** HTML that is safe as it stands. Only {@link markup} makes it from text. */
export class Markup {
  constructor(readonly source: string) {}
}

/** `false`, `null` and `undefined` leave nothing, so that a condition can stand in a template. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** A template in which every value is escaped, unless it is markup already. */
export function markup(strings: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...values.map(render)));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null || content === undefined) return "";
  if (typeof content === "object") return content.map(render).join("");
  return escapeHtml(String(content)).replaceAll("'", "&#39;");
}
