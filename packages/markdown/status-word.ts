// A status that may be any word, in frontmatter or under a label in one of several languages.
import { memoize, UsageError } from "#kernel";
import type { Document, Line, Node, TextEdit } from "#kernel";
import { markdownOf } from "./document.ts";
import { addLabel, inCaseOf, withoutStruckText } from "./fields.ts";
import { labelled } from "./labels.ts";
import { plainText } from "./parse/inline.ts";

const LABELS =
  "Status State Estado Estatus Statut Stato Статус 状态 狀態 ステータス 状態 상태".split(" ");

/** As a line, it is the whole value without its markup. */
export interface Status extends Line {
  /** Undefined in frontmatter. */
  readonly label: string | undefined;
  /** The value's first word. */
  readonly word: Line;
}

export const statusOf = memoize((document: Document): Status | undefined => {
  const { frontmatter } = markdownOf(document);
  const [key, value] = entryOf(document);
  if (frontmatter && value) return statusAt(document, frontmatter.locate(key), undefined);
  const label = LABELS.find((name) => labelled(document, name)?.text);
  const line = label === undefined ? undefined : labelled(document, label);
  return line && statusAt(document, line, label);
});

function entryOf(document: Document): [key: string, value: unknown] {
  const entries = Object.entries(markdownOf(document).frontmatter?.data ?? {});
  return entries.find(([name]) => /^status$/i.test(name)) ?? ["status", undefined];
}

function statusAt({ sourceCode }: Document, { range }: Node, label: string | undefined): Status {
  const raw = sourceCode.text.slice(...range);
  const match = /\p{L}+/u.exec(withoutStruckText(raw));
  const [text, start] = [match?.[0] ?? "", range[0] + (match?.index ?? 0)];
  return {
    range,
    text: plainText(raw),
    label,
    word: { text, range: [start, start + text.length] },
  };
}

/**
 * Replaces the first word of the status, in its case. What the author wrote after that stays.
 * @param words The new words, as they go into frontmatter and as they go into Markdown.
 */
export function statusEdit(
  document: Document,
  words: Record<"plain" | "markdown", string>,
): TextEdit {
  const { frontmatter, sections } = markdownOf(document);
  if (frontmatter?.error) throw new UsageError(frontmatter.error.message, frontmatter.error.hint);
  const status = statusOf(document);
  if (frontmatter && status?.label === undefined) {
    const [key, old] = entryOf(document);
    return frontmatter.set(
      key,
      (typeof old === "string" ? old : "").replace(/\p{L}+|$/u, () => words.plain),
    );
  }
  const text = words.markdown.replace(/^\p{L}+/u, (word) =>
    inCaseOf(status?.word.text ?? "Any", word),
  );
  if (status) return { range: status.word.range, text };
  const end = sections.find(({ title }) => /^status$/i.test(title))?.range[1];
  return end === undefined
    ? addLabel(document, "Status", text)
    : { range: [end, end], text: `\n\n${text}` };
}
