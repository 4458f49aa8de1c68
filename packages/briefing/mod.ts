// Reads across all plans, through their packs' summaries alone.
export { statusPage } from "./page/page.ts";
export { briefOn, FINDING_COUNT } from "./prior-art/brief.ts";
export type { Brief, BriefOptions, Item } from "./prior-art/brief.ts";
export { headline, statusOf } from "./status/status.ts";
export type { PlanStatus, Status, StatusOptions } from "./status/status.ts";
export { auditOf } from "./audit/audit.ts";
export type { Audit, AuditOptions } from "./audit/audit.ts";
export { auditMarkdown, auditText } from "./audit/report.ts";
export { headed } from "./guide/guide.ts";
export { guidesOf, sessionBrief } from "./guide/in-use.ts";
export { writeGuides } from "./guide/write.ts";
export { statusMarkdown } from "./status/markdown.ts";
