// The labelled parts of an entry, whether they are columns, bullets or `|`-separated.
import type { Statement } from "planlint/markdown";
import { citedIds } from "./ids.ts";

const LABELS = {
  dependsOn: "depends on|dependencies|deps|依赖|依賴",
  covered: "cover(?:ed|s|age)(?: items?| ids?)?|覆盖|覆蓋",
  pass: "pass(?: conditions?| criteria)?|通过条件|通過條件",
  evidence: "evidence|证据|證據",
  threshold:
    "metric threshold|threshold|non-?quantification(?: \\w+)?|指标阈值|指標閾值|非量化说明|非量化說明",
  allowedPaths: "allowed paths?|允许路径|允許路徑",
  summary: "summary|摘要",
  verification: "verification|验证|驗證",
  acceptance: "acceptance|验收|驗收",
  affects: "affects|影响范围|涉及",
  impact: "impact|影响|影響",
  severity: "severity|priority|严重程度|严重性|嚴重程度|优先级|優先級",
  disposition: "disposition|处置|處置|处理|處理",
};

export type Fields = Partial<Record<keyof typeof LABELS, string>>;

/** Labels are looked for this far into an entry. */
const MAX_ENTRY_LENGTH = 50_000;

const groups = Object.entries(LABELS).map(([name, words]) => `(?<${name}>${words})`);
const IN_TEXT = new RegExp(`(?<![a-z])(?:${groups.join("|")}) ?[:：]`, "gi");
const AS_COLUMN = new RegExp(`^(?:${groups.join("|")})$`, "i");

function nameOf({ groups: matched = {} }: RegExpMatchArray): keyof Fields {
  return Object.keys(matched).find((name) => matched[name]) as keyof Fields;
}

export function fieldsOf({ cells, all }: Statement): Fields {
  const fields: Fields = {};
  for (const { column, cell } of cells) {
    const label = AS_COLUMN.exec(column);
    if (label) fields[nameOf(label)] = cell.text;
  }
  for (const { text, form, children } of all) {
    const labels = form === "code" ? [] : [...text.slice(0, MAX_ENTRY_LENGTH).matchAll(IN_TEXT)];
    for (const [index, label] of labels.entries()) {
      const value = text.slice(label.index + label[0].length, labels[index + 1]?.index);
      const own = value.replace(/[|｜].*/s, "").trim();
      const isLast = index === labels.length - 1;
      fields[nameOf(label)] ??=
        own || (isLast ? children.map((child) => child.text).join(", ") : "");
    }
  }
  return fields;
}

const REFERENCE_LABEL = `(?:${LABELS.dependsOn}|${LABELS.covered})`;
const REFERENCE_COLUMN = new RegExp(`^${REFERENCE_LABEL}$`, "i");
const REFERENCE_FIELD = new RegExp(
  `(?<![a-z])${REFERENCE_LABEL} ?[:：][^|｜;；。]*?(?=[|｜;；。]|\\. |$)`,
  "gi",
);

/** A statement's own text, less the IDs that it depends on or covers. */
export function withoutReferences({ form, text, cells }: Statement): string {
  if (form !== "row") return text.replace(REFERENCE_FIELD, "");
  const own = cells.filter(
    (each) => !REFERENCE_COLUMN.test(each.column) || citedIds(each.cell.text).length === 0,
  );
  return own.map(({ cell }) => cell.text).join(" | ");
}
