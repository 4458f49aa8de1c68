// Finds what a record says that it replaces, or is replaced by.
import { posix } from "node:path";
import { unescape } from "node:querystring";
import {
  folderOf,
  groupBy,
  memoize,
  numberedIn,
  numberOf,
  Supersessions,
} from "planlint/authoring";
import type { Document, Node, Workspace } from "planlint/authoring";
import { markdownOf, titleKey, visibleText } from "planlint/markdown";

/** The phrase is about this record where it opens a line or follows the status, or says "This". */
const PHRASE =
  /(?<=(?:^|[.|] |status\W{1,8}|(?:accepted|proposed|deprecated)[^\n\p{L}]{1,24})[^\n\p{L}]{0,12}|(This (?:\w+ ){0,2}(?:is |was |has been |also )?))super[sc]ede(?:(s)|d[\s_*-]{1,3}(?:on \d{4}-\d\d-\d\d,? )?by)(?![a-z])/gimu;
const WRAP = /(?<=\b\p{Ll}{2,20},?)\n(?=[ \t]*\p{Ll})/gu;
/** A link, a file's name or a number. */
const TARGET =
  /(?:[\s*_`:,"'|[-]|and\b){0,24}?(?:\[[^[\]]{0,200}\]\(<?([^()\s#>]*)[^()]{0,200}\)|([\w./-]{1,200}\.md)|ADR[-\s#]{0,2}(20\d\d-\d{1,5}|\d{1,5})\b(?!\.\d)|(\d{3,5})\b(?![-.]\d))/iy;
const PARTLY =
  /^['’]s\b|§|\b(?:part(?:s|ly|ial(?:ly)?)?|sections?|portions?|aspects?|only|except|where|for|on|in|regarding|respect|decision|clause)\b/i;
/** Further down, a line such as "Superseded by ADR-7" may be about a record that is being discussed. */
const ABOUT_ITSELF = /^(?:status|super[sc]ede|links|moreinformation|metadata)/;

/** A supersession as it is written, before the record that it names is looked for. */
interface Phrase extends Node {
  /** Whether this record is the newer one. */
  readonly supersedes: boolean;
  readonly isWhole: boolean;
  /** From the workspace root, where it names a file. */
  readonly path: string | undefined;
  readonly number: string | undefined;
}

export const supersessionsOf = memoize((document: Document): Phrase[] => {
  if (!/super[sc]ede/i.test(document.sourceCode.text)) return [];
  // A sentence that is only wrapped does not start anew on its next line.
  const text = visibleText(document).replace(WRAP, " ");
  const { sections } = markdownOf(document);
  return [...text.matchAll(PHRASE)].flatMap(({ 0: phrase, 1: subject, 2: active, index }) => {
    const section = sections.findLast(({ range }) => range[0] <= index);
    const isOwn = !section || section.depth === 1 || ABOUT_ITSELF.test(titleKey(section.title));
    const isTitle = section?.depth === 1 && index < section.range[1];
    return (isOwn || subject) && !isTitle
      ? targetsAt(document, text, index + phrase.length, active !== undefined)
      : [];
  });
});

function targetsAt(document: Document, text: string, start: number, supersedes: boolean): Phrase[] {
  const found: Omit<Phrase, "isWhole">[] = [];
  let end = (TARGET.lastIndex = start);
  for (
    let match = TARGET.exec(text);
    match && !/\n[ \t]{0,9}(?:\n|[-*] )/.test(found.length > 0 ? match[0] : "");
    match = TARGET.exec(text)
  ) {
    const [whole, linked, named, ...numbers] = match;
    const file = linked ?? named;
    end = match.index + whole.length;
    if (file !== undefined && !/^(?![a-z]+:|\/).*\.md$/i.test(file)) continue;
    const path = file && posix.join(document.path, "..", unescape(file));
    const number = numberOf(path ? posix.basename(path) : numbers.join(""));
    found.push({ range: [match.index + whole.search(/[[\w]/), end], supersedes, path, number });
  }
  const [rest = ""] = text.slice(end, end + 300).split(/\.\s|\n\s*(?:\n|[-*>] |\*\*|[\w-]+:)/, 1);
  const isWhole = !PARTLY.test(rest.replace(/\b(?:on|in) \d{4}/, ""));
  return found.map((each) => ({ ...each, isWhole }));
}

export const supersessions = new Supersessions((workspace, document) =>
  supersessionsOf(document).map((phrase) => ({
    ...phrase,
    name: phrase.path ?? `ADR ${phrase.number ?? ""}`,
    targets: targetsOf(workspace, document, phrase),
    isPartial: !phrase.isWhole,
  })),
);

/** The paths of the records that it may mean. Several, where a number is used twice. */
function targetsOf(workspace: Workspace, document: Document, { path, number }: Phrase): string[] {
  if (path !== undefined && workspace.stat(path)) return [path];
  if (number === undefined) return [];
  const folder = folderOf(document);
  return numberedIn(workspace, folder).get(number) ?? everyRecord(workspace).get(number) ?? [];
}

const everyRecord = memoize((workspace: Workspace) =>
  groupBy(
    workspace.documents("adr").map(({ path }) => path),
    (path) => numberOf(posix.basename(path)),
  ),
);
