const DOUBLE_QUOTED = /["“”„«»「」『』]([^"“”„«»「」『』]+)["“”«»」』]/g;
const SINGLE_QUOTED = /(?<!\w)'((?:[^']|\b'\b)+)'/g;

/** A code span, an escape, or marks that are part of a path, as in `src/*.ts` and `__init__.py`. */
const PATH_MARKS = /`[^`]+`|\\.|((?<=\/)\*+(?=\/|\.[\w{])|\b__[a-z]+__(?=\.\w))/g;

/** Markdown reads the stars of `src/*.ts -> lib/*.ts` as emphasis, and would drop them. */
export function escapePathMarks(raw: string): string {
  return raw.replace(PATH_MARKS, (token, marks?: string) =>
    marks ? marks.replace(/[*_]/g, "\\$&") : token,
  );
}

/** Choices and IDs are the same whatever their case, spacing and quotes. Markup is gone by now. */
export function keyOf(text: string): string {
  const isPlain = /^[ !#-&(-~]*$/.test(text);
  if (isPlain) return text.toLowerCase().replaceAll(" ", "");
  // Only pairs of quotes go, since a lone mark has a meaning, as in 5" or A'.
  const unquoted = text
    .replace(/[‘’]/g, "'")
    .replace(DOUBLE_QUOTED, "$1")
    .replace(SINGLE_QUOTED, "$1");
  return unquoted.normalize("NFC").toLowerCase().replace(/\s+/g, "");
}

export function isSame(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && (a === b || keyOf(a) === keyOf(b));
}
