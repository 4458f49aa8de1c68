/** Choices and IDs are the same whatever their case and spacing. Markup is gone by now. */
export function keyOf(text: string): string {
  const isPlain = /^[!-~]*$/.test(text);
  return isPlain ? text.toLowerCase() : text.normalize("NFC").toLowerCase().replace(/\s+/g, "");
}

export function isSame(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && (a === b || keyOf(a) === keyOf(b));
}
