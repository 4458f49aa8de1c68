// The record that ties a sign-off to what was signed.
// Users store these hashes. Any change to what goes into them needs a new VERSION.
import { memoize, sha256 } from "planlint/authoring";
import type { Document, SourceCode } from "planlint/authoring";
import { plainText } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { allAt, sectionAt } from "./sections.ts";

const VERSION = "v2";
const CONTRACT_SECTIONS = [2, 3, 4] as const;

/** A formatter may wrap the line. */
const RECORD =
  /(?:^Approved by (?:.|\n(?!\n)){0,500}?)?(?<!`)<!--\s+loop-plan-approval:\s+([\w:]+)\s+-->/m;

/** Prettier also formats the code in blocks of these languages. */
const FORMATTED_FENCE = /^\s*[`~]+ *(?:json\w?|ya?ml|[cm]?[jt]sx?|(?:java|type)script|s?css|md)\b/i;

/** As messages name it. */
export type SignedPart = "§2 to §4" | "The commands of §6";

export function recordLine(by: string, date: string, hash: string): string {
  return `Approved by ${by} on ${date}. <!-- loop-plan-approval: ${hash} -->`;
}

/** An unversioned hash covers only §2 to §4, and depends on how the parser reads markup. */
export function recordOf({ sourceCode: { text } }: Document) {
  const match = text.includes("loop-plan-approval") ? RECORD.exec(text) : null;
  if (!match) return undefined;
  const { 0: whole, 1: hash = "", index } = match;
  return { hash, isVersioned: hash.includes(":"), range: [index, index + whole.length] } as const;
}

/** The version, a hash of §2 to §4, and a hash of the commands of §6. */
export const hashOf = memoize((document: Document): string => {
  const contract = CONTRACT_SECTIONS.map((number) =>
    allAt(document, number).map((statement) => withoutLayout(document, statement)),
  );
  const commands = allAt(document, 6).flatMap((statement) => signedCode(document, statement));
  return [VERSION, digest(contract.map((lines) => lines.join(""))), digest(commands)].join(":");
});

/** The part that has changed since `approve` recorded it. */
export function stalePart(document: Document): SignedPart | undefined {
  const record = recordOf(document);
  if (!record) return undefined;
  if (record.isVersioned) return changedPart(record.hash, hashOf(document));
  return record.hash === unversionedHashOf(document) ? undefined : "§2 to §4";
}

export function changedPart(hash: string, laterHash: string): SignedPart | undefined {
  if (hash === laterHash) return undefined;
  const contractOf = (whole: string) => whole.slice(0, whole.lastIndexOf(":"));
  return contractOf(hash) === contractOf(laterHash) ? "The commands of §6" : "§2 to §4";
}

function digest(parts: readonly (string | undefined)[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 16);
}

/** Drops what a formatter may change. It reads the source, so no parser has a say in it. */
function withoutLayout(document: Document, statement: Statement): string {
  const pieces = piecesOf(document, statement).map((piece, index) =>
    index % 2 === 1 ? piece : piece.replace(/[\s*_\\]/g, "").replace(/~+/g, "~"),
  );
  const columns = statement.cells.map(({ column }) => column.replace(/[^\p{L}\p{N}]/gu, ""));
  return [...pieces, ...columns].join("");
}

/** All code counts, with the IDs beside it, since the guess at what is a command may change. */
function signedCode(document: Document, statement: Statement): string[] {
  const holdsCode = statement.all.some((inner) => piecesOf(document, inner).length > 1);
  if (!holdsCode) return [];
  return piecesOf(document, statement).flatMap((piece, index) =>
    index % 2 === 1 ? piece : (piece.match(/AC|\d+/g) ?? []),
  );
}

/** A statement as typed. Pieces at even indexes are prose, and those between them are code. */
function piecesOf({ sourceCode }: Document, statement: Statement): string[] {
  const { form, text, raw } = withOddBox(sourceCode, statement);
  const source = sourceCode.getText(statement);
  if (form === "code") {
    const isFormatted = FORMATTED_FENCE.test(source);
    const code = isFormatted ? text.replace(/[\s"',;()]/g, "") : text.replace(/[ \t]+/g, " ");
    return ["", code.replace(/ ?\n\s*/g, "\n").trim(), ""];
  }
  const title = source.replace(/\n *[=-]+ *$/, "").replaceAll("#", "");
  return (form === "heading" ? title : raw)
    .replace(/\n[ \t>]*/g, " ")
    .split(/`+|<\/?code>/)
    .map((piece) => piece.replace(/\s+/g, " ").trim());
}

/** In these hashes, a box such as `[-]` is part of the words. */
function withOddBox({ text }: SourceCode, statement: Statement): Statement {
  const [at] = statement.checkbox?.range ?? [];
  if (at === undefined || /^\[[ xX]\](?:\s|$)/.test(text.slice(at, at + 4))) return statement;
  const raw = statement.lines.map((line) => line.raw).join("\n");
  return { ...statement, raw, text: plainText(raw) };
}

function unversionedHashOf(typed: Document): string {
  // When these hashes were made, only a plain space could end a list marker. An en space still cannot.
  const spaces = [...typed.sourceCode.text.matchAll(/[\u00A0\u202F\u3000]/g)];
  const sourceCode = typed.sourceCode.withEdits(
    spaces.map(({ index }) => ({ range: [index, index + 1], text: "\u2002" })),
  );
  const document = { ...typed, sourceCode };
  const wordsOf = (each: Statement) => [
    withOddBox(sourceCode, each).text,
    ...each.cells.map(({ column }) => column),
  ];
  const parts = CONTRACT_SECTIONS.map((number) =>
    sectionAt(document, number)?.all.flatMap(wordsOf),
  );
  return digest(parts.map((words) => words?.join(" ").replace(/\s+/g, " ").trim()));
}
