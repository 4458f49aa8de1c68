import type { Pack } from "planlint/authoring";
import { approve, reopen } from "./actions/approval.ts";
import { gates } from "./actions/gates.ts";
import { handoff } from "./actions/handoff.ts";
import { APPROVAL_LIFECYCLE } from "./approval.ts";
import { plan } from "./documents.ts";
import { outline } from "./outline.ts";
import { acCount } from "./rules/ac-count.ts";
import { acOracle } from "./rules/ac-oracle.ts";
import { approvalVoid } from "./rules/approval-void.ts";
import { doneGate } from "./rules/done-gate.ts";
import { failureClasses } from "./rules/failure-classes.ts";
import { measurable } from "./rules/measurable.ts";
import { noExecutionLeakage } from "./rules/no-execution-leakage.ts";
import { outOfScope } from "./rules/out-of-scope.ts";
import { requiredSections } from "./rules/required-sections.ts";
import { resilience } from "./rules/resilience.ts";
import { scopeGuard } from "./rules/scope-guard.ts";
import { signOff } from "./rules/sign-off.ts";
import { sprintLoops } from "./rules/sprint-loops.ts";
import { terminatorBound } from "./rules/terminator-bound.ts";
import { tier } from "./rules/tier.ts";
import { templates } from "./templates.ts";

const pack: Pack = {
  name: outline.name,
  description: "The design of an unattended agent loop, signed off before any script exists.",
  instructions:
    "Write the plan only: run no loop and no script. Give three to six criteria, each with a command that checks it, a bound on time or cost, and what is out of scope. After the approval, §2 to §4 stay as they are.",
  settings: outline.settings,
  documents: { plan },
  rules: {
    "ac-oracle": acOracle,
    "terminator-bound": terminatorBound,
    measurable,
    "scope-guard": scopeGuard,
    "no-execution-leakage": noExecutionLeakage,
    "required-sections": requiredSections,
    "ac-count": acCount,
    "done-gate": doneGate,
    "sprint-loops": sprintLoops,
    "out-of-scope": outOfScope,
    tier,
    resilience,
    "failure-classes": failureClasses,
    "sign-off": signOff,
    "approval-void": approvalVoid,
  },
  lifecycles: { approval: APPROVAL_LIFECYCLE },
  actions: { gates, approve, reopen, handoff },
  templates,
};

export default pack;
