import type { Pack } from "planlint/authoring";
import { answer } from "./controller/answer.ts";
import { ask } from "./controller/ask.ts";
import { finish, prepareExecution } from "./controller/execution.ts";
import { init } from "./controller/init.ts";
import { recordResearch, recordRound, registerPlan } from "./controller/refinement.ts";
import { status } from "./controller/status.ts";
import { documents } from "./documents.ts";
import { outline } from "./outline.ts";
import { findings } from "./rules/findings.ts";
import { folderName } from "./rules/folder-name.ts";
import { itemDependencies } from "./rules/item-dependencies.ts";
import { levelLimits } from "./rules/level-limits.ts";
import { requiredSections } from "./rules/required-sections.ts";
import { state } from "./rules/state.ts";
import { uniqueIds } from "./rules/unique-ids.ts";
import { verifierChecklist } from "./rules/verifier-checklist.ts";
import { versions } from "./rules/versions.ts";
import { versionsFrozen } from "./rules/versions-frozen.ts";
import { writeGate } from "./rules/write-gate.ts";
import { RUN_LIFECYCLE } from "./state/run.ts";
import { SCHEMAS } from "./state/schemas.ts";
import { templates } from "./templates.ts";

const pack: Pack = {
  name: outline.name,
  description:
    "A controller interviews the user, has the plan reviewed, and waits for a human's approval.",
  instructions:
    "Start with `init`, and then run each reply's `next_command`. Write nothing outside the run's folder until the user has approved, and then only the manifest's allowed paths.",
  settings: outline.settings,
  documents,
  schemas: SCHEMAS,
  rules: {
    "folder-name": folderName,
    versions,
    "unique-ids": uniqueIds,
    "item-dependencies": itemDependencies,
    "required-sections": requiredSections,
    "verifier-checklist": verifierChecklist,
    findings,
    state,
    "level-limits": levelLimits,
    "versions-frozen": versionsFrozen,
    "write-gate": writeGate,
  },
  lifecycles: { run: RUN_LIFECYCLE },
  actions: {
    init,
    ask,
    answer,
    "record-research": recordResearch,
    "register-plan": registerPlan,
    "record-round": recordRound,
    "prepare-execution": prepareExecution,
    status,
    finish,
  },
  templates,
};

export default pack;
