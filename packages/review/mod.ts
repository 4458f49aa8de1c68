// Holds the plans against what a branch has changed.
export { auditOf } from "./audit.ts";
export type { Audit, AuditOptions } from "./audit.ts";
export { auditMarkdown, auditText } from "./report.ts";
