// Every call of Git, and the records that planlint keeps under the Git directory.
export {
  authorsOf,
  changedFiles,
  changesSincePlan,
  commitBefore,
  commitsOver,
  filesHolding,
  filesMatching,
  firstCommitOf,
  lastCommitOf,
} from "./branch.ts";
export { between, committed, endsOf, filesToJudge, since, staged } from "./comparison.ts";
export type { Comparison } from "./comparison.ts";
export { conflictsOf, goesFirst, mergeTexts, sidesOfMerge } from "./conflicts.ts";
export type { Conflict } from "./conflicts.ts";
export { contentOf, differencesFrom } from "./content.ts";
export type { Content } from "./content.ts";
export { readEvidence, saveEvidence } from "./evidence.ts";
export { gitFacts, hooksFolder } from "./facts.ts";
export { History } from "./history.ts";
export { Repositories, Repository } from "./repository.ts";
export { maskSecrets } from "./secrets.ts";
export { checkpointIfNewer, checkpointOf, workSince } from "./session.ts";
export type { Checkpoint, Work } from "./session.ts";
