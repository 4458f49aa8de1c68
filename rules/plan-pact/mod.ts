import type { Pack } from "planlint/authoring";
import { archive } from "./actions/archive.ts";
import { confirm, decide, remove, reopen, resolve } from "./actions/decisions.ts";
import { handoff } from "./actions/handoff.ts";
import { supersede } from "./actions/supersede.ts";
import { documents } from "./documents.ts";
import { DECISION_LIFECYCLE } from "./lifecycles.ts";
import { outline } from "./outline.ts";
import { archiveFinished } from "./rules/archive-finished.ts";
import { beadsBoundary } from "./rules/beads-boundary.ts";
import { canonicalType } from "./rules/canonical-type.ts";
import { changeLogged } from "./rules/change-logged.ts";
import { critiqueFindings } from "./rules/critique-findings.ts";
import { decisionLog } from "./rules/decision-log.ts";
import { decisionRegister } from "./rules/decision-register.ts";
import { decisionTransition } from "./rules/decision-transition.ts";
import { frontmatter, requiredSections, statusTransition } from "./rules/declared.ts";
import { disputeFreeze } from "./rules/dispute-freeze.ts";
import { disputeStatus } from "./rules/dispute-status.ts";
import { emptySection } from "./rules/empty-section.ts";
import { filenameMatchesFrontmatter } from "./rules/filename-matches-frontmatter.ts";
import { filename } from "./rules/filename.ts";
import { flipCount } from "./rules/flip-count.ts";
import { location } from "./rules/location.ts";
import { logAppendOnly } from "./rules/log-append-only.ts";
import { noOpChange } from "./rules/no-op-change.ts";
import { registerMatchesLog } from "./rules/register-matches-log.ts";
import { staleHandoff } from "./rules/stale-handoff.ts";
import { supersession } from "./rules/supersession.ts";
import { templates } from "./templates.ts";

const pack: Pack = {
  name: outline.name,
  description: "Agents and people negotiate a plan through a register and an append-only log.",
  instructions:
    "Never edit or reorder the Decision Log: each change of a decision gets a new entry with its reason. A decision that goes back twice is DISPUTED, and then only a human settles it. Never sign with a human's name.",
  settings: outline.settings,
  documents,
  rules: {
    location,
    filename,
    frontmatter,
    "filename-matches-frontmatter": filenameMatchesFrontmatter,
    "canonical-type": canonicalType,
    "required-sections": requiredSections,
    "empty-section": emptySection,
    "decision-register": decisionRegister,
    "decision-log": decisionLog,
    "no-op-change": noOpChange,
    "flip-count": flipCount,
    "dispute-status": disputeStatus,
    "dispute-freeze": disputeFreeze,
    "register-matches-log": registerMatchesLog,
    supersession,
    "archive-finished": archiveFinished,
    "critique-findings": critiqueFindings,
    "beads-boundary": beadsBoundary,
    "stale-handoff": staleHandoff,
    "log-append-only": logAppendOnly,
    "change-logged": changeLogged,
    "decision-transition": decisionTransition,
    "status-transition": statusTransition,
  },
  lifecycles: { decision: DECISION_LIFECYCLE },
  actions: { decide, confirm, remove, resolve, reopen, supersede, archive, handoff },
  templates,
};

export default pack;
