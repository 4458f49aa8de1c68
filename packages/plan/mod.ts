// The plan model: the items of a plan, and the one comparison of two versions.
export { PlanComparison } from "./change.ts";
export type { Gain, PlanEnds } from "./change.ts";
export { hasId, newlyDone, pairItems, similarity, titleKeyOf } from "./compare.ts";
export type { Comparable } from "./compare.ts";
export { cycleTest, findCycles, showCycle } from "./cycles.ts";
export { distinctBy, distinctItems } from "./distinct.ts";
export { eventsIn } from "./events.ts";
export type { ItemEvent } from "./events.ts";
export { citedWordsOf, ownEvidence } from "./evidence.ts";
export { allKeysOf, idKey, idsInRange, IdSyntax, parentOf, respelt, syntaxOf } from "./ids.ts";
export {
  describeItem,
  isNamed,
  itemsOf,
  nameOf,
  progressIn,
  progressOf,
  ReadItem,
} from "./item.ts";
export { isKnown } from "./known.ts";
export {
  guardsInWords,
  guardsOf,
  legalSteps,
  needsHuman,
  nextStates,
  objection,
  reachable,
  statesOf,
} from "./lifecycle.ts";
export type { Transition } from "./lifecycle.ts";
export { citedIn, declarationOf, needsOf } from "./links.ts";
export { filesMadeBy, isPlaceholder, isTestFile } from "./made-files.ts";
export { covers, FileIndex } from "./match.ts";
export { mentionsInProse, occurrencesIn, renameEdits } from "./mentions.ts";
export type { Occurrence } from "./mentions.ts";
export { saysNone } from "./none.ts";
export { nextName, nextNumber, NUMBER, numberedIn, numberOf, stemOf } from "./numbering.ts";
export { findPaths, pathsIn } from "./paths.ts";
export { planIn, PlanModel, planOf, requirementsCitedBy, tasksIn } from "./plan.ts";
export { linksIn, Protocol } from "./protocol.ts";
export type { Link } from "./protocol.ts";
export { COLOURED, ESCAPE, logOf, reader } from "./reader.ts";
export { isOpen, neededBy, partsOf, readyIn, unknownNeeds, waitsFor } from "./ready.ts";
export { GIVEN_UP, summaryOf } from "./summary.ts";
