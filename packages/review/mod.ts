// Holds the plans against what a branch has changed.
export { auditOf } from "./audit.ts";
export type { Audit, AuditOptions } from "./audit.ts";
export { needsALook, sentenceOf, showAudit, showReview } from "./report.ts";
export { reviewOf } from "./review.ts";
export type { Review, ReviewOptions } from "./review.ts";
