import type { Pack } from "planlint";
import { plan } from "./documents.ts";
import { heading } from "./rules/heading.ts";
import { id } from "./rules/id.ts";
import { implicitBaseline } from "./rules/implicit-baseline.ts";
import { location } from "./rules/location.ts";
import { metadata } from "./rules/metadata.ts";
import { parentState } from "./rules/parent-state.ts";
import { properties } from "./rules/properties.ts";
import { requiredFields } from "./rules/required-fields.ts";
import { reviewStatus } from "./rules/review-status.ts";
import { reviewedIsDone } from "./rules/reviewed-is-done.ts";
import { singleWip } from "./rules/single-wip.ts";
import { skills } from "./rules/skills.ts";
import { untracked } from "./rules/untracked.ts";

export const orgPlan: Pack = {
  name: "org-plan",
  description: "An Org file of milestones and steps is the state machine of an agent's work.",
  settings: {},
  documents: { plan },
  rules: {
    metadata,
    heading,
    properties,
    id,
    skills,
    "implicit-baseline": implicitBaseline,
    "review-status": reviewStatus,
    "required-fields": requiredFields,
    "parent-state": parentState,
    "single-wip": singleWip,
    "reviewed-is-done": reviewedIsDone,
    location,
    untracked,
  },
};
