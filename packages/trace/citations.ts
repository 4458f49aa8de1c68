import { join } from "node:path";
import { disk, textIn } from "#files";
import { filesMatching } from "#git";
import type { Repository } from "#git";
import { escapePattern } from "#kernel";
import { allKeysOf, idKey, IdSyntax, isTestFile } from "#plan";

// Finds where a test cites a requirement. Code writes an ID as its language allows, as in `test_fr_002`.

export interface TestFile {
  /** From the repository's root. */
  readonly path: string;
  readonly lines: readonly string[];
}

export interface Citation {
  readonly file: TestFile;
  /** From 0. */
  readonly line: number;
  readonly key: string;
}

const NOT_CODE = /\.(?:mdx?|org|txt|json|ya?ml|xml|html|snap|log|csv|lock|map)$/;
/** A line of a plan in a string, which is a test's input. */
const QUOTED_PLAN = /^\s*["'`]\s*[-*] /;
/** A note of a test that is still to be written. */
const UNWRITTEN = /(?:\/\/|#|\*)\s*(?:TODO|FIXME)\b|\b(?:it|test)\.todo\(/;

export function findCitations(repository: Repository, ids: readonly string[]): Citation[] {
  const spellings = spellingsOf(ids);
  return filesMatching(repository, spellings.patterns).flatMap((path) => {
    if (NOT_CODE.test(path) || !(isTestFile(path) || path.endsWith(".rs"))) return [];
    const lines = textIn(disk, join(repository.root, path), 2 ** 21).split("\n");
    // Rust keeps its tests at the end of the file that they test.
    const first = isTestFile(path) ? 0 : lines.findIndex((line) => line.includes("#[cfg(test)]"));
    if (first === -1) return [];
    const file = { path, lines };
    return lines.flatMap((text, line) => {
      if (line < first || text.length > 1000) return [];
      if (QUOTED_PLAN.test(text) || UNWRITTEN.test(text)) return [];
      return [...spellings.keysIn(text)].map((key) => ({ file, line, key }));
    });
  });
}

/** The words before a requirement that has only a number. */
const LABEL = "(requirements?|reqs?|validates|satisfies|requisitos?|需求|要件|要求)";
const NUMBER = String.raw`\d+(?:\.\d+)*[a-z]?`;
const RUN = new RegExp(
  String.raw`(?<![a-z])${LABEL}[\s:：*_#(]{0,6}(${NUMBER}(?:(?:[\s,，、&/–-]|and|to){1,6}${NUMBER}){0,40})`,
  "gi",
);
const numbers = new IdSyntax(NUMBER);

/** How the code may speak of some requirements. */
function spellingsOf(ids: readonly string[]) {
  const hasNumbers = ids.some((id) => new RegExp(`^${NUMBER}$`).test(id));
  const starts = ids.flatMap((id) => /^([a-z]{1,6})-?\S*\d[a-z]?$/i.exec(id)?.[1] ?? []);
  const prefixes = [...new Set(starts.map((prefix) => prefix.toLowerCase()))];
  const readers = prefixes.map((prefix) => ({ prefix, read: readerOf(prefix) }));
  // A name of one or two words is too common to be a citation.
  const names = ids.filter((id) => id.split(" ").length > 2);
  /** For Git's search, which only narrows the files down. */
  const patterns = [
    ...prefixes.map((prefix) => `${prefix}[-_]?([a-z]{1,6}-)?[0-9]`),
    ...names.map(escapePattern),
    ...(hasNumbers ? [`${LABEL}[^a-z0-9]{0,8}[0-9]`] : []),
  ];
  /** The keys of the IDs that one line cites. */
  const keysIn = (line: string) => {
    const lower = line.toLowerCase();
    const likely = readers.filter(({ prefix }) => lower.includes(prefix));
    const runs = hasNumbers ? [...line.matchAll(RUN)] : [];
    const ofNumbers = runs.flatMap(([, , run = ""]) => keysOf(numbers, run));
    const ofNames = names.filter((name) => lower.includes(name.toLowerCase())).map(idKey);
    return new Set([...likely.flatMap(({ read }) => read(line)), ...ofNumbers, ...ofNames]);
  };
  return { patterns, keysIn };
}

/** Reads the IDs that have one prefix, as in `test_fr_002`, `fr002_refuses` and `TestFR002Refuses`. */
function readerOf(prefix: string) {
  const upper = prefix.toUpperCase();
  const spelling = new RegExp(
    String.raw`(?:(?<![A-Za-z\d-])${prefix}|(?<![A-Z\d-])${upper})[-_]?(\d{2,4}|(?<=[-_])\d)(?=[A-Z][a-z]|[^\w.]|_|\.(?!\d)|$)`,
    "g",
  );
  const syntax = new IdSyntax(String.raw`${upper}-(?:[A-Z]{1,6}-?)?\d+(?:\.\d+)?[a-z]?`);
  return (line: string) =>
    keysOf(syntax, line.replace(spelling, ` ${upper}-$1`).replace(/_|(?<=\d)(?=[A-Z][a-z])/g, " "));
}

function keysOf(syntax: IdSyntax, text: string): string[] {
  return [...allKeysOf(syntax.mentionsIn({ text, range: [0, text.length] }))];
}
