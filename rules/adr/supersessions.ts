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
import type { Document, Workspace } from "planlint/authoring";
import { markdownOf, titleKey, visibleText } from "planlint/markdown";

/** The phrase is about this record where it opens a line or follows the status, or says "This". */
const PHRASE =
  /(?<=(?:^|[.|] |status\W{1,8}|(?:accepted|proposed|deprecated)[^\n\p{L}]{1,24})[^\n\p{L}]{0,12}|(This (?:\w+ ){0,2}(?:is |was |has been |also )?))super[sc]ede(?:(s)|d[\s_*-]{1,3}(?:on \d{4}-\d\d-\d\d,? )?by)(?![a-z])/gimu;
const WRAP = /(?<=\b\p{Ll}{2,20},?)\n(?=[ \t]*\p{Ll})/gu;
/** A link, a file's name or a number. */
const TARGET =
  /(?:[\s*_`:,"'|[-]|and\b){0,24}?(?:\[[^[\]]{0,200}\]\(<?([^()\s#>]*)[^()]{0,200}\)|([\w./-]{1,200}\.md)|ADR[-\s#]{0,2}(20\d\d-\d{1,5}|\d{1,5})\b(?!\.\d)|(\d{3,5})\b(?![-.]\d))/giy;
const PARTLY =
  /^['’]s\b|§|\b(?:part(?:s|ly|ial(?:ly)?)?|sections?|portions?|aspects?|only|except|where|for|on|in|regarding|respect|decision|clause)\b/i;
/** Further down, a line such as "Superseded by ADR-7" may be about a record that is being discussed. */
const ABOUT_ITSELF = /^(?:status|super[sc]ede|links|moreinformation|metadata)/;

/** The supersessions as they are written, before the records that they name are looked for. */
export const supersessionsOf = memoize((document: Document) => {
  if (!/super[sc]ede/i.test(document.sourceCode.text)) return [];
  // A sentence that is only wrapped does not start anew on its next line.
  const text = visibleText(document).replace(WRAP, " ");
  const { sections } = markdownOf(document);
  return [...text.matchAll(PHRASE)].flatMap(({ 0: phrase, 1: subject, 2: active, index }) => {
    const section = sections.findLast(({ range }) => range[0] <= index);
    const isOwn = !section || section.depth === 1 || ABOUT_ITSELF.test(titleKey(section.title));
    const isTitle = section?.depth === 1 && index < section.range[1];
    if (isTitle || !(isOwn || subject)) return [];
    return targetsAt(document, text, index + phrase.length, active !== undefined);
  });
});

/** The records that are listed from `start` on. A path is from the workspace root. */
function targetsAt(document: Document, text: string, start: number, supersedes: boolean) {
  const found = [];
  let end = (TARGET.lastIndex = start);
  for (const match of text.matchAll(TARGET)) {
    const [whole, linked, named, ...numbers] = match;
    if (found.length > 0 && /\n[ \t]{0,9}(?:\n|[-*] )/.test(whole)) break;
    const file = linked ?? named;
    end = match.index + whole.length;
    if (file !== undefined && !/^(?![a-z]+:|\/).*\.md$/i.test(file)) continue;
    const path = file && posix.join(document.path, "..", unescape(file));
    const number = numberOf(path ? posix.basename(path) : numbers.join(""));
    found.push({ range: [match.index + whole.search(/[[\w]/), end] as const, path, number });
  }
  const [rest = ""] = text.slice(end, end + 300).split(/\.\s|\n\s*(?:\n|[-*>] |\*\*|[\w-]+:)/, 1);
  const isPartial = PARTLY.test(rest.replace(/\b(?:on|in) \d{4}/, ""));
  return found.map((each) => ({ ...each, supersedes, isPartial }));
}

export const supersessions = new Supersessions((workspace, document) =>
  supersessionsOf(document).map((link) => {
    const { path, number } = link;
    const targets = path && workspace.stat(path) ? [path] : numbered(workspace, document, number);
    return { ...link, name: path ?? `ADR ${number ?? ""}`, targets };
  }),
);

/** The paths of the records that a number may mean. Several, where it is used twice. */
function numbered(workspace: Workspace, document: Document, number: string | undefined): string[] {
  if (number === undefined) return [];
  const beside = numberedIn(workspace, folderOf(document));
  return beside.get(number) ?? everyRecord(workspace).get(number) ?? [];
}

const everyRecord = memoize((workspace: Workspace) =>
  groupBy(
    workspace.documents("adr").map(({ path }) => path),
    (path) => numberOf(posix.basename(path)),
  ),
);
