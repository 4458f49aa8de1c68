// A status that may be any word, in frontmatter or under a label in one of several languages.
import { compareText, memoize, Refusal, SourceCode, UsageError } from "#kernel";
import type { Document, Line, Node, TextEdit } from "#kernel";
import { markdownOf } from "./document.ts";
import { addLabel, inCaseOf, withoutStruckText } from "./fields.ts";
import { labelled } from "./labels.ts";
import { boxAt } from "./parse/box.ts";
import { plainText } from "./parse/inline.ts";
import { blank } from "./prose.ts";
import { titleKey } from "./sections.ts";

const LABELS =
  "Status State Estado Estatus Statut Stato Статус 状态 狀態 ステータス 状態 상태".split(" ");

/** As a line, it is the whole value without its markup. */
export interface Status extends Line {
  /** Undefined in frontmatter. */
  readonly label: string | undefined;
  /** The value's first word or, in a history, that of its latest entry. */
  readonly word: Line;
  /** It is a history or a checklist, which no single edit can move on. */
  readonly isOneOfSeveral: boolean;
}

const DATE = /\d{4}-\d\d-\d\d/;
/** A line of a history, such as "2020-01-01 Proposed" or "- Accepted (2020-02-01)". */
const DATED_ENTRY = /^\W{0,6}(?:\d{4}-\d\d-\d\d\W{1,6}\p{L}|\p{L}+\W{1,6}(?:on )?\d{4}-\d\d-\d\d)/u;
/** A status and nothing else, such as "**Under review**". Its words are the second group. */
const BARE =
  /^([^\p{L}\p{N}[]*)(\p{L}+(?:[ -]\p{L}+){0,2})[*_`"']*(?:[.。](?:\s|$)|[ \t]*(?:\n|$))/u;
/** "Superseded by", with what it names. */
const REPLACED =
  /^([^\p{L}\p{N}[]*)(super[sc]eded\sby\s(?:\[[^[\]]*\]\([^()]*\)|[\w-]{1,200}(?<!_)(?:\.md)?))[*_"']*(?:\.(?:\s|$)|$)/iu;

export const statusOf = memoize((document: Document): Status | undefined => {
  const [key, value] = entryOf(document);
  const node = value ? markdownOf(document).frontmatter?.locate(key) : undefined;
  return node ? statusAt(document, node) : labelledStatus(document);
});

function labelledStatus(document: Document): Status | undefined {
  const label = LABELS.find((name) => labelled(document, name)?.text);
  const line = label === undefined ? undefined : labelled(document, label);
  if (!line) return undefined;

  const section = markdownOf(document).sections.find(({ title }) => titleKey(title) === line.key);
  const lines = section ? document.sourceCode.lines(section.body) : [];
  const dateOf = ({ text }: Line) => DATE.exec(text)?.[0] ?? "";
  const history = lines.filter(
    ({ text }) => DATED_ENTRY.test(text) && !/\b(?:date|updated|amended)\b/i.test(text),
  );
  const latest =
    history.length > 1 && history.sort((a, b) => compareText(dateOf(a), dateOf(b))).at(-1);
  const status = statusAt(document, latest || line, label);
  return latest || boxAt(line.text) ? { ...status, isOneOfSeveral: true } : status;
}

function entryOf(document: Document): [key: string, value: unknown] {
  const entries = Object.entries(markdownOf(document).frontmatter?.data ?? {});
  return entries.find(([name]) => /^status$/i.test(name)) ?? ["status", undefined];
}

function statusAt({ sourceCode }: Document, { range }: Node, label?: string): Status {
  const raw = sourceCode.text.slice(...range);
  // Of "Proposed → Accepted", the last holds.
  const [steps = ""] = /^(?:[^→>.\n]{1,40}(?:→|[-=]>))+/.exec(raw) ?? [];
  const live = blank(steps) + withoutStruckText(raw.slice(steps.length));
  const match = /\p{L}+/u.exec(live);
  const [text, start] = [match?.[0] ?? "", range[0] + (match?.index ?? 0)];
  const word: Line = { text, range: [start, start + text.length] };
  return { range, text: plainText(raw), label, word, isOneOfSeveral: steps !== "" };
}

/** A new status, as it goes into frontmatter and as it goes into Markdown. */
type Words = Record<"plain" | "markdown", string>;

/**
 * Gives the document a status, in the case of its old one, wherever it has one. An old status
 * that says more, such as who gave it and when, is kept behind the new one.
 */
export function statusEdit(document: Document, words: Words): TextEdit {
  const { frontmatter, sections } = markdownOf(document);
  if (frontmatter?.error) throw new UsageError(frontmatter.error.message, frontmatter.error.hint);
  const [[key, old], status] = [entryOf(document), labelledStatus(document)];
  if (status?.isOneOfSeveral || statusOf(document)?.isOneOfSeveral)
    throw new Refusal(
      "The status is a history or a checklist.",
      "Add the new status to it by hand.",
    );

  const typedWord = status?.word.text ?? "Any";
  const text = words.markdown.replace(/^\p{L}+/u, (word) => inCaseOf(typedWord, word));
  const inText = status && replacing(document.sourceCode.getText(status), text, status.range[0]);
  if (frontmatter && (old || !status)) {
    const typed = typeof old === "string" ? old : "";
    const value = new SourceCode(typed).apply([replacing(typed, words.plain)]);
    const inYaml = frontmatter.set(key, value);
    if (!inText) return inYaml;
    const between = document.sourceCode.text.slice(inYaml.range[1], inText.range[0]);
    return { range: [inYaml.range[0], inText.range[1]], text: inYaml.text + between + inText.text };
  }
  if (inText) return inText;
  const end = sections.find(({ title }) => /^status$/i.test(title))?.range[1];
  return end === undefined
    ? addLabel(document, "Status", text)
    : { range: [end, end], text: `\n\n${text}` };
}

/** @param offset Where `old` starts. */
function replacing(old: string, text: string, offset = 0): TextEdit {
  const live = withoutStruckText(old);
  const [, lead = "", words] = REPLACED.exec(live) ?? BARE.exec(live) ?? [];
  if (words === undefined && old.trim() !== "")
    return { range: [offset, offset], text: `${text}. Previously: ` };
  return { range: [offset + lead.length, offset + lead.length + (words?.length ?? 0)], text };
}
