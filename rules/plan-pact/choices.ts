/** Choices and IDs are the same whatever their case and spacing. Markup is gone by now. */
export function keyOf(text: string): string {
  return text.normalize("NFC").toLowerCase().replace(/\s+/g, "");
}

export function isSame(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && keyOf(a) === keyOf(b);
}
