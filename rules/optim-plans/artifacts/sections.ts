import { memoize } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { findSections } from "planlint/markdown";

/** What a plan version may have. Only some of these are required. */
const SECTIONS = [
  { title: "Goals", aliases: ["Goal", "Objectives", "Goals and non-goals", "目标", "目標"] },
  { title: "Non-goals", aliases: ["Out of scope", "非目标", "非目標"] },
  { title: "Requirements", aliases: ["Requirements and constraints", "需求"] },
  { title: "Constraints", aliases: ["约束", "約束"] },
  { title: "Repo evidence", aliases: ["Repository evidence", "仓库证据", "倉庫證據"] },
  { title: "Resolved decisions", aliases: ["Decisions", "已解决决策", "已解決決策"] },
  {
    title: "Implementation items",
    aliases: [
      "Items",
      "Implementation",
      "Implementation plan",
      "Implementation steps",
      "Steps",
      "Tasks",
      "实现项",
      "實現項",
      "实施步骤",
      "實施步驟",
    ],
  },
  { title: "Acceptance criteria", aliases: ["Acceptance", "验收标准", "驗收標準"] },
  { title: "Verifier Checklist", aliases: ["Verification checklist", "验证清单", "驗證清單"] },
  { title: "Allowed paths", aliases: ["允许路径", "允許路徑"] },
  { title: "Revision ledger", aliases: ["Revision history", "修订记录", "修訂記錄"] },
] as const;

export type Title = (typeof SECTIONS)[number]["title"];

export const sectionsIn = memoize((document: Document) => findSections(document, SECTIONS));

export function sectionOf(document: Document, title: Title) {
  return sectionsIn(document).get(title);
}
