// JSON as the original controller writes it: sorted keys, and nothing but ASCII.
import { isRecord, unicodeEscape } from "planlint/authoring";

export function toJson(value: unknown, indent?: number): string {
  const sorted = (_: string, inner: unknown) =>
    isRecord(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  return JSON.stringify(value, sorted, indent).replace(/[\x7f-\uffff]/g, unicodeEscape);
}

export function toJsonFile(value: object): string {
  return `${toJson(value, 2)}\n`;
}

/** The parser's reason, as a sentence for a hint. Its words differ between versions of Node. */
export function whyNoObject(text = ""): string {
  try {
    JSON.parse(text);
    return "It must be one {…} object.";
  } catch (error) {
    const reason = (error as SyntaxError).message.replace(/\s+/g, " ");
    return `${reason}. JSON allows no comments or trailing commas.`;
  }
}
