import { dropAction } from "planlint/authoring";
import type { Pack } from "planlint/authoring";
import { measure } from "./actions/measure.ts";
import { l2, set } from "./actions/moves.ts";
import { projection } from "./actions/projection.ts";
import { describe, leftToHost, next, nextAction, summary, validate } from "./actions/queries.ts";
import { accept, finalReview, reject, review } from "./actions/reviews.ts";
import { signal } from "./actions/signal.ts";
import { plan } from "./documents.ts";
import { ITEM_LIFECYCLE, REVIEW_LIFECYCLE } from "./model.ts";
import { outline } from "./outline.ts";
import { heading } from "./rules/heading.ts";
import { id } from "./rules/id.ts";
import { implicitBaseline } from "./rules/implicit-baseline.ts";
import { knownSkills } from "./rules/known-skills.ts";
import { location } from "./rules/location.ts";
import { metadata } from "./rules/metadata.ts";
import { parentState } from "./rules/parent-state.ts";
import { properties } from "./rules/properties.ts";
import { requiredFields } from "./rules/required-fields.ts";
import { reviewStatus } from "./rules/review-status.ts";
import { reviewedIsDone } from "./rules/reviewed-is-done.ts";
import { singleWip } from "./rules/single-wip.ts";
import { skills } from "./rules/skills.ts";
import { transition } from "./rules/transition.ts";
import { untracked } from "./rules/untracked.ts";
import { template } from "./template.ts";

const pack: Pack = {
  name: outline.name,
  description: "An Org file of milestones and steps is the state machine of an agent's work.",
  instructions:
    "`next-action` prints the one legal step. Work on one milestone and one step at a time, and have each milestone reviewed before the next. Never stage or commit the plan.",
  settings: outline.settings,
  documents: { plan },
  rules: {
    metadata,
    heading,
    properties,
    id,
    skills,
    "known-skills": knownSkills,
    "implicit-baseline": implicitBaseline,
    "review-status": reviewStatus,
    "required-fields": requiredFields,
    "parent-state": parentState,
    "single-wip": singleWip,
    "reviewed-is-done": reviewedIsDone,
    location,
    untracked,
    transition,
  },
  lifecycles: { item: ITEM_LIFECYCLE, review: REVIEW_LIFECYCLE },
  actions: {
    validate,
    next,
    summary,
    describe,
    projection,
    drop: dropAction(outline.name),
    set,
    l2,
    review,
    accept,
    reject,
    "final-review": finalReview,
    measure,
    signal,
    "next-action": nextAction,
    "prepare-executor": leftToHost,
    "prepare-supervision": leftToHost,
  },
  templates: { plan: template },
};

export default pack;
