// Keeps users' words text in the Markdown that goes into a pull request.
import { oneLine } from "#kernel";

/** Besides markup, this stops GitHub from making a mention, a reference or an emoji of it. */
export function plain(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_~[\]<>|&$!]|^[-+#=]|(?<=^\d{1,9})[.)]/g, "\\$&")
    .replace(/[@#](?=\w)|:(?=[\w/])|(?<=www)\./g, "$&&#8203;");
}

export function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, space] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + space + oneLine(text) + space + fence;
}

/** A list of at most `limit` items, since GitHub refuses a long comment. */
export function list(items: readonly string[], limit = 100): string {
  const more = items.length > limit ? [`… and ${items.length - limit} more.`] : [];
  return [...items.slice(0, limit), ...more].map((item) => `- ${item}`).join("\n");
}
