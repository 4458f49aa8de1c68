// Two people on two branches.
import * as assert from "uvu/assert";
import { HookHost } from "./hook-host.ts";

/** Whether Git got through without a conflict. */
export function tryGit(box, ...args) {
  try {
    box.git("-c", "core.editor=true", ...args);
    return true;
  } catch (error) {
    assert.match(`${error.stdout}${error.stderr}`, /CONFLICT/);
    return false;
  }
}

/** Takes a step on the branch `side` and one on main, and starts to bring main into `side`. */
export function collide(box, side, main, how = "merge") {
  box.commit().git("checkout", "-B", "side");
  side();
  box.commit().git("checkout", "main");
  main();
  box.commit().git("checkout", "side");
  assert.not.ok(tryGit(box, how, "main"), "the branches were meant to conflict");
}

/** Whether each guard lets the merge in progress through. It ends with the merge committed. */
export function verdicts(box, since = "main") {
  const passes = (flags) => box.check(flags).summary.errors === 0;
  box.git("add", "--all");
  const early = {
    stop: new HookHost(box).blocks("Stop") === "",
    staged: passes("--staged"),
    sinceBefore: passes(`--since ${since}`),
  };
  box.commit();
  return { ...early, sinceAfter: passes(`--since ${since}`) };
}

export function all(verdict) {
  return { stop: verdict, staged: verdict, sinceBefore: verdict, sinceAfter: verdict };
}
