// A repository with something for every part of the status board.
import { PLAN } from "./plans.ts";

export function showcase(box) {
  box.copy("agent-team").copy("qstack").write({ ".planlintrc.yaml": "extends: [auto]\n" });
  for (const [by, choice, reason] of [
    ["codex", "newest first", "sales wants new stock on top"],
    ["claude", "BM25", "searches by name return the wrong product"],
  ]) {
    box.ok(["plan-pact", "decide", PLAN, "RANK-1", choice, "--by", by, "--reason", reason]);
  }
  return box;
}
