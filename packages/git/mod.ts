// Every call of Git, and the records that planlint keeps under the Git directory.
export { between, committed, endsOf, filesToJudge, since, staged } from "./comparison.ts";
export type { Comparison } from "./comparison.ts";
export { conflictsOf, goesFirst, mergeTexts, sidesOfMerge } from "./conflicts.ts";
export type { Conflict } from "./conflicts.ts";
export { contentOf, differencesFrom } from "./content.ts";
export type { Content } from "./content.ts";
export { readEvidence, saveEvidence } from "./evidence.ts";
export { gitFacts, hooksFolder } from "./facts.ts";
export type { History } from "./history.ts";
export { changesSincePlan, commitBefore, commitsOver, firstCommitOf, lastCommitOf } from "./log.ts";
export { Repositories, Repository } from "./repository.ts";
export { maskSecrets } from "./secrets.ts";
export { checkpointIfNewer, checkpointOf, workSince } from "./session.ts";
export type { Checkpoint, Work } from "./session.ts";
export { authorsOf, changedFiles, filesHolding, filesMatching } from "./worktree.ts";
