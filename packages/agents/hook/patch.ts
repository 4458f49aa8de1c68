// The patch format of Codex. Lines match as loosely as they do there, or an edit would slip past.
import { UsageError } from "#kernel";

interface FilePatch {
  readonly kind: string;
  readonly path: string;
  moveTo?: string;
  readonly hunks: Hunk[];
}

interface Hunk {
  /** The line after `@@`, below which the hunk is looked for. */
  readonly below: string;
  readonly from: string[];
  readonly to: string[];
  atEnd?: boolean;
}

export function parsePatch(command: string): FilePatch[] {
  const body = /\*\*\* Begin Patch[ \t]*\n(.*\n|)[ \t]*\*\*\* End Patch/s.exec(command)?.[1];
  if (body === undefined) {
    throw new UsageError('The patch lacks its "*** Begin Patch" or its "*** End Patch".');
  }
  const patches: FilePatch[] = [];
  const withoutGaps = body.replace(/(?<!\n)\n+(?=\n\*\*\* |\n$)/g, "");
  for (const line of withoutGaps.split("\n").slice(0, -1)) {
    const current = patches.at(-1);
    // Within a hunk, a leading space marks context, which may well quote a header.
    const header = current?.kind === "Update" ? line.trimEnd() : line.trim();
    const [, kind, path] = /^\*\*\* (Add|Update|Delete) File: (.+)/.exec(header) ?? [];
    if (kind && path) patches.push({ kind, path, hunks: [] });
    else if (current) addLine(current, line);
  }
  return patches;
}

function addLine(patch: FilePatch, line: string): void {
  const moveTo = /^\*\*\* Move to: (.+)/.exec(line.trimEnd())?.[1];
  if (moveTo) {
    patch.moveTo = moveTo;
  } else if (line.startsWith("@@")) {
    patch.hunks.push({ below: line.slice(3), from: [], to: [] });
  } else {
    const hunk = patch.hunks.at(-1) ?? (patch.hunks[0] = { below: "", from: [], to: [] });
    if (line.trimEnd() === "*** End of File") hunk.atEnd = true;
    if (/^(?:[ -]|$)/.test(line)) hunk.from.push(line.slice(1));
    if (/^(?:[ +]|$)/.test(line)) hunk.to.push(line.slice(1));
  }
}

export function reversed(hunk: Hunk): Hunk {
  return { ...hunk, from: hunk.to, to: hunk.from };
}

/** Undefined where a hunk does not fit. A hunk that only adds lines puts them at the end. */
export function applyHunks(text: string, hunks: readonly Hunk[]): string | undefined {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  const pieces: string[][] = [];
  const appended: string[][] = [];
  let [kept, cursor] = [0, 0];
  for (const hunk of hunks) {
    if (hunk.below !== "") cursor = seek(lines, [hunk.below], cursor) + 1;
    if (hunk.below !== "" && cursor === 0) return undefined;
    if (hunk.from.length === 0) {
      appended.push(hunk.to);
      continue;
    }
    const found = locate(lines, hunk, cursor);
    if (!found) return undefined;
    pieces.push(lines.slice(kept, found.start), found.to);
    kept = cursor = found.end;
  }
  return `${[...pieces, lines.slice(kept), ...appended].flat().join("\n")}\n`;
}

/** An empty last line may stand for no more than the file's final newline. */
function locate(lines: readonly string[], hunk: Hunk, cursor: number) {
  const shortened = (side: string[]) => (side.at(-1) === "" ? side.slice(0, -1) : side);
  for (const { from, to } of [hunk, { from: shortened(hunk.from), to: shortened(hunk.to) }]) {
    const earliest = hunk.atEnd ? Math.max(cursor, lines.length - from.length) : cursor;
    const start = seek(lines, from, earliest);
    if (start !== -1) return { start, end: start + from.length, to };
  }
  return undefined;
}

const LOOSER_AND_LOOSER = [
  (line: string) => line,
  (line: string) => line.trimEnd(),
  (line: string) => line.trim(),
  (line: string) =>
    line
      .trim()
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      .replace(/[\u2018-\u201b]/g, "'")
      .replace(/[\u201c-\u201f]/g, '"')
      .replace(/\p{Zs}/gu, " "),
];

function seek(lines: readonly string[], wanted: readonly string[], earliest: number): number {
  for (const loosen of LOOSER_AND_LOOSER) {
    const [within, pattern] = [lines.map(loosen), wanted.map(loosen)];
    for (let start = earliest; start + pattern.length <= within.length; start++) {
      if (pattern.every((line, offset) => within[start + offset] === line)) return start;
    }
  }
  return -1;
}
