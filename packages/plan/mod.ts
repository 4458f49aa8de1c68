// The plan model: the items of a plan, and the one comparison of two versions.
export { hasId, pairItems, taskChanges, titleKeyOf } from "./compare.ts";
export type { Comparable } from "./compare.ts";
export { cycleTest, findCycles, showCycle } from "./cycles.ts";
export { allKeysOf, idKey, idsInRange, IdSyntax, parentOf, syntaxOf } from "./ids.ts";
export { itemsOf, nameOf, progressIn, progressOf, ReadItem } from "./item.ts";
export { isKnown } from "./known.ts";
export {
  guardsOf,
  legalSteps,
  needsHuman,
  nextStates,
  objection,
  reachable,
  statesOf,
} from "./lifecycle.ts";
export type { Transition } from "./lifecycle.ts";
export {
  citedIn,
  declarationOf,
  isOpen,
  neededBy,
  needsOf,
  partsOf,
  readyIn,
  unknownNeeds,
  waitsFor,
} from "./links.ts";
export { ChangedFiles, covers } from "./match.ts";
export { saysNone } from "./none.ts";
export { nextName, nextNumber, NUMBER, numberOf } from "./numbering.ts";
export { findPaths, pathsIn } from "./paths.ts";
export { entriesOf, planIn, PlanModel, planOf, tasksIn } from "./plan.ts";
export { Protocol } from "./protocol.ts";
export { reader } from "./reader.ts";
export { GIVEN_UP, summaryOf } from "./summary.ts";
