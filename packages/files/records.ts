import { isRecord, lazy } from "#kernel";
import { disk } from "./disk.ts";
import { textIn } from "./tree.ts";
import type { Tree } from "./tree.ts";
import type { Write } from "./write/writer.ts";

// The JSON records that planlint keeps for itself, such as those under the Git directory.

const crypto = lazy<typeof import("node:crypto")>("node:crypto");

export function sha256(text: string): string {
  return crypto().createHash("sha256").update(text).digest("hex");
}

/** Undefined unless the text is a JSON object. */
export function parseObject(text: string | undefined): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text ?? "");
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined where the record is missing or damaged, or a later release has written it. */
export function parseRecord(text: string | undefined): Record<string, unknown> | undefined {
  const record = parseObject(text);
  return record?.version === 1 ? record : undefined;
}

export function readRecord(file: string): Record<string, unknown> | undefined {
  return parseRecord(textIn(disk, file));
}

/** The edit with which an action stores a record, for its owner alone. */
export function recordEdit(path: string, record: object) {
  return { path, replace: `${JSON.stringify({ version: 1, ...record })}\n`, mode: 0o600 };
}

/** The same as a write, unless the file holds the record already. */
export function recordWrite(tree: Tree, file: string, record: object): Write[] {
  const before = tree.stat(file) && Buffer.from(tree.read(file)).toString();
  const { replace: after, mode } = recordEdit(file, record);
  return before === after ? [] : [{ file, before, after, mode }];
}
