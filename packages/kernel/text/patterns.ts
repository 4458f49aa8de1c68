/**
 * Compiles a regular expression from a declaration. A space in it matches any white space, so that
 * rewrapping a text changes no match.
 */
export function compilePattern(source: string, flags = ""): RegExp {
  const loose = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]?| /g, (token) =>
    // With no bound, a long run of white space would take quadratic time.
    token === " " ? "(?:\\s{1,100})" : token,
  );
  // The Unicode flag forbids needless escapes such as \-, which people often write.
  return new RegExp(loose, /\\[pP]\{/.test(source) ? `${flags}u` : flags);
}

/** A regular expression that matches this very text. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
