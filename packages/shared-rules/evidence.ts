import { Repository } from "#git-base";
import { commandLine, defineRule } from "#kernel";
import { newlyDone, tasksIn } from "#plan";

const path = "plans/2026-03-02-search.plan.md";
const before = "# Search\n\n## Implementation Plan\n\n- [ ] Index the products.\n";

export const evidence = defineRule({
  severity: "off",
  summary: "A task is ticked or finished only once `planlint evidence` has recorded a pass for it.",
  why: "A tick claims that the work is done. An edit or a command needs a pass on the code as it stands. Over a range, work may have gone on since, so any pass will do. Evidence stays on the machine, so a tick that is committed already is judged only at the end of the session that made it.",
  examples: {
    invalid: { path, before, text: before.replace("[ ]", "[x]") },
    reports: ["5:1-5:26 error: box-1 cannot be done without current evidence. None is recorded."],
    valid: { path, before, text: before.replace("Index", "Rank") },
  },
  checkChange({ before, after, previous, workspace, committed, via, isSession, report }) {
    if (!after) return;
    const { repository } = workspace.git;
    const tasks = tasksIn(workspace, after);
    let ticked = newlyDone(before ? tasksIn(previous, before) : [], tasks);
    if (ticked.length > 0 && via === "range") {
      // Git has no earlier version of a plan that it ignores.
      if (!before && workspace.git.isIgnored(after.path)) return;
      // These ticks come from commits that are not parents, and perhaps from another machine.
      if (repository instanceof Repository && repository.isReplaying()) return;
      for (const version of (!isSession && committed()) || [])
        ticked = newlyDone(tasksIn(workspace, version), ticked);
    }

    for (const node of ticked) {
      const { id } = node;
      if (!repository) {
        const message = `${id} needs evidence, which cannot be recorded outside Git.`;
        return report({ node, message, hint: "Run git init, or turn planlint/evidence off." });
      }
      const { state, reason = "None is recorded." } = workspace.evidence(after.path).get(id) ?? {};
      if (state === "current" || (state === "stale" && via === "range")) continue;
      const command = commandLine("evidence", workspace.show(after.path), id, "--", "COMMAND");
      report({
        node,
        message: `${id} cannot be done without current evidence. ${reason}`,
        hint: { text: "Leave it open until its tests pass under:", command },
      });
    }
  },
});
