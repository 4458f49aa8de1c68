import type { Document, Workspace } from "planlint/authoring";
import type { OrgPlan } from "./model.ts";
import { orgOf } from "./parser.ts";

/** A plan in its workspace, where its evidence and its commits are. */
export interface PlanFile extends OrgPlan {
  readonly workspace: Workspace;
  readonly document: Document;
  /** Its path, as a command should have it. */
  readonly file: string;
  /** Whether `planlint/evidence` is on, and so the plan's next steps lead through the gates. */
  readonly isGated: boolean;
}

export function planFile(workspace: Workspace, document: Document, file: string): PlanFile {
  const isGated = workspace.severityOf("planlint/evidence", document.path) !== "off";
  return { ...orgOf(document), workspace, document, file, isGated };
}
