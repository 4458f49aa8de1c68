import { posix } from "node:path";
import { defineRule, folderOf, listOf, quote } from "planlint/authoring";
import type { Problem } from "planlint/authoring";
import { boardBeside } from "../board/beside.ts";
import { dependencyCycles } from "../board/edges.ts";
import { addCommand } from "../board/legality.ts";
import { boardOf, CREATED, FOLDER, SHEET } from "../examples.ts";
import { bareRef, planOf } from "../plan.ts";

const files = { [`${FOLDER}/plan.html`]: SHEET };

export const boardCards = defineRule({
  summary:
    "A card's dependencies exist and form no cycle, and its `refs` name a clause or a sheet.",
  why: "A card that waits on nothing real is never ready, and one that cites no clause has no specification.",
  documents: "qstack/board",
  severity: "warn",
  examples: {
    invalid: [
      {
        text: boardOf({ ...CREATED, depends_on: ["T-1", "T-9"] }),
        reports: [
          '2:1-2:159 warning: T-1 depends on "T-9", which was never created.',
          "2:1-2:159 warning: The dependencies of T-1 form a cycle.",
        ],
      },
      {
        text: boardOf({ ...CREATED, refs: ["1.7"] }),
        files,
        reports: ['2:1-2:147 warning: T-1 cites "1.7", which the plan lacks.'],
      },
    ],
    valid: [{ text: boardOf({ ...CREATED, refs: ["1", "1.1"] }), files }],
  },
  create({ document, workspace, report }) {
    const folder = folderOf(document);
    const board = boardBeside(workspace, document);
    if (!board) return;
    const plan = workspace.document(posix.join(folder, "plan.html"));
    const { sheets = [], clauses = [] } = plan ? planOf(plan) : {};
    const numbers = sheets.map(({ number }) => String(number));
    const places = new Set([...numbers, ...clauses.map(({ id }) => id)]);

    // A board cannot be rewritten.
    const flag = (problem: Problem) => report({ ...problem, permanent: true });
    for (const node of board.cards.values()) {
      const unknown = [...node.dependsOn, ...node.into].filter((id) => !board.cards.has(id));
      for (const id of unknown) {
        const message = `${node.id} ${node.into.includes(id) ? "is split into" : "depends on"} ${quote(id)}, which was never created.`;
        const command = addCommand(workspace.show(folder), id);
        flag({ node, message, hint: { text: "Create that card with:", command } });
      }
      for (const ref of plan ? node.refs.filter((name) => !places.has(bareRef(name))) : []) {
        const hint = 'A ref is a sheet\'s number, such as "9", or a clause\'s, such as "7.4".';
        flag({ node, message: `${node.id} cites ${quote(ref)}, which the plan lacks.`, hint });
      }
    }
    for (const cycle of dependencyCycles(board)) {
      flag({
        node: board.cards.get(cycle[0] ?? ""),
        message: `The dependencies of ${listOf(cycle)} form a cycle.`,
        hint: "Split one of them into a card that leaves the dependency out.",
      });
    }
  },
});
