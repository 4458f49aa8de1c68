import { posix } from "node:path";
import { defineTemplate } from "planlint/authoring";
import { planWith } from "./examples.ts";

const IDS = ["AC1", "AC2", "AC3"];

function table(header: string, rows: readonly string[]): string {
  const rule = header.replace(/[^|]+/g, "---").replaceAll("|", " | ");
  return [header, rule, ...rows].map((row) => `| ${row} |`).join("\n");
}

function criteria(ids: readonly string[]): string {
  const rows = ids.map((id) => `${id} | What will be true | \`TODO\``);
  return table("AC | Criterion | Verify", rows);
}

function template(summary: string, loops: readonly number[]) {
  const idsOf = (loop: number) => IDS.map((id) => `L${loop}-${id}`);
  const contract = loops.map(
    (loop) => `### Loop ${loop}\n\nObjective: what it delivers.\n\n${criteria(idsOf(loop))}`,
  );
  const isSprint = loops.length > 0;
  const bounds = "Out of scope: what must not change.\n\nTerminator: `LOOP_TIMEOUT=TODO`";
  const order = isSprint ? `\n- Order: ${loops.map((loop) => `Loop ${loop}`).join(" → ")}` : "";
  const mapped = (isSprint ? loops.flatMap(idsOf) : IDS).map((id) => `${id} | as in §2`);
  const sprintGate = " The sprint is done when all loops are, and its exit criteria hold.";
  const sections = planWith({
    1: "The objective in one line, why it matters, and the end state.",
    2: (isSprint ? [bounds, ...contract] : [criteria(IDS), bounds]).join("\n\n"),
    3: "Tier: Standard. List each setting that differs, with its reason.",
    4: `- Scripts: bootstrap.sh, run-loop.sh, recover.sh, verify.sh, notify.sh
- Executor engine (EXEC_CMD): TODO
- Commit convention: TODO
- Branch policy: TODO${order}`,
    5: `- Retry, timeout and circuit breaker:
- Idempotency keys:
- Memory pointers:
- Escalation:
- Audit trail:
- Rollout level:`,
    6: `${table("AC | Verify", mapped)}\n\nDONE needs a rollback note.${isSprint ? sprintGate : ""}`,
    7: table("Class | Mitigation", ["REWARD_HACK | The loop may not edit the verify commands."]),
    8: `Hand this plan to the step that generates the scripts.

Sign-off:

- [ ] The operator accepts the terminators and the budget
- [ ] The operator accepts the branch policy and the level of autonomy`,
  });
  return defineTemplate({
    summary,
    args: {
      dir: {
        type: "string",
        path: true,
        description: "the loop's folder; by default, the workspace root",
      },
    },
    path: ({ args }) => posix.join(args.dir ?? ".", "LOOP_PLAN.md"),
    body: `# Loop plan: {{title}}\n\n${sections}`,
  });
}

export const templates = {
  plan: template("the design of one loop", []),
  sprint: template("the design of several loops that run in order", [1, 2]),
};
