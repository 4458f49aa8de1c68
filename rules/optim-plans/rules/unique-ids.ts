import { defineRule, idKey } from "planlint/authoring";
import { fileName, versionOf } from "../artifacts/folder.ts";
import { earlierVersions, keeps } from "../artifacts/kept.ts";
import { planOf } from "../artifacts/plan.ts";
import { FOLDER, ITEMS } from "../examples.ts";

const withoutI2 = ITEMS.replace(/^(?=.*I2).*\n/m, "");

export const uniqueIds = defineRule({
  documents: "optim-plans/plan",
  summary: "No ID is defined twice in a version, or returns after a version dropped it.",
  why: "Comments, the checklist and the manifest cite IDs, so each must mean one thing for good.",
  examples: {
    invalid: [
      { text: ITEMS.replace("I2", "I1"), reports: ["4:1-4:35 error: I1 is defined twice."] },
      {
        path: `${FOLDER}/PLAN_v3.md`,
        text: ITEMS,
        files: { [`${FOLDER}/PLAN_v1.md`]: ITEMS, [`${FOLDER}/PLAN_v2.md`]: withoutI2 },
        reports: ["4:1-4:35 error: I2 returns after PLAN_v2.md dropped it."],
      },
    ],
    valid: [`${ITEMS}\n## Acceptance criteria\n\n- I1: the index exists.\n`],
  },
  create({ document, workspace, report }) {
    const earlier = earlierVersions(workspace, document);
    return {
      Definition(node) {
        const key = idKey(node.id);
        const hint = "Give this one an ID that no version has used.";
        if (planOf(document).byKey.get(key) !== node) {
          return report({ node, message: `${node.id} is defined twice.`, hint });
        }
        const last = earlier.findLastIndex((version, index) =>
          keeps(version, key, earlier.slice(0, index)),
        );
        const dropper = last === -1 ? undefined : earlier[last + 1];
        const name = dropper && fileName(versionOf(dropper));
        if (name) report({ node, message: `${node.id} returns after ${name} dropped it.`, hint });
      },
    };
  },
});
