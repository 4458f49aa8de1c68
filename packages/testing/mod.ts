// planlint/testing: runs a pack on real files, under any test runner.
export { runPack } from "./run-pack.ts";
export type { PackRun, Scenario } from "./run-pack.ts";
export { testPack } from "./test-pack.ts";
