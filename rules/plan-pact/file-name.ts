import { posix } from "node:path";

export type DocumentType = "plan" | "adr" | "critique";

const NAME = /^(?:(\d{4}-\d\d-\d\d)-)?(.*?)(?:\.(plan|adr|critique|spec))?\.md$/s;

/** The parts of `YYYY-MM-DD-topic.type.md`, each as far as the name has it. */
export function readFileName(path: string) {
  const base = posix.basename(path);
  const [, date, topic = "", type] = NAME.exec(base) ?? [];
  return { base, date, topic, type };
}

export function fileNameOf(date: string, topic: string, type: string): string {
  return `${date}-${topic}.${type}.md`;
}

export function canonicalType(type: unknown): DocumentType | undefined {
  if (type === "plan" || type === "spec") return "plan";
  return type === "adr" || type === "critique" ? type : undefined;
}
