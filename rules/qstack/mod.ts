import type { Pack } from "planlint/authoring";
import { board } from "./actions/board.ts";
import { add, claim, coordinate, move, release, split, standDown } from "./actions/events.ts";
import { CARD_LIFECYCLE } from "./board/card.ts";
import { documents } from "./documents.ts";
import { LAYOUTS } from "./folder.ts";
import { OUTCOME_SCHEMA } from "./records.ts";
import { outline } from "./outline.ts";
import { boardAppendOnly } from "./rules/board-append-only.ts";
import { boardCards } from "./rules/board-cards.ts";
import { boardEvents } from "./rules/board-events.ts";
import { boardSyntax } from "./rules/board-syntax.ts";
import { boardTransition } from "./rules/board-transition.ts";
import { fileConflict } from "./rules/file-conflict.ts";
import { outcome } from "./rules/outcome.ts";
import { planFrozen } from "./rules/plan-frozen.ts";
import { prototypeReadme } from "./rules/prototype-readme.ts";
import { refs } from "./rules/refs.ts";
import { sheets } from "./rules/sheets.ts";
import { titleBlock } from "./rules/title-block.ts";
import { cite, templates } from "./templates.ts";

const pack: Pack = {
  name: outline.name,
  description:
    "A folder holds an HTML plan, an append-only board of cards and the records of the work.",
  instructions:
    "A board only grows, by one event on each line. Claim a card before you touch its files. Once work has started the plan stays as it is, and differences go under Deviations in execution.md.",
  settings: outline.settings,
  documents,
  guides: LAYOUTS.map((layout) => `${layout}/README.md`),
  schemas: { outcome: OUTCOME_SCHEMA },
  rules: {
    "title-block": titleBlock,
    sheets,
    refs,
    "board-syntax": boardSyntax,
    "board-events": boardEvents,
    "board-cards": boardCards,
    "file-conflict": fileConflict,
    outcome,
    "prototype-readme": prototypeReadme,
    "board-append-only": boardAppendOnly,
    "board-transition": boardTransition,
    "plan-frozen": planFrozen,
  },
  lifecycles: { card: CARD_LIFECYCLE },
  actions: { board, add, claim, move, release, split, coordinate, "stand-down": standDown },
  templates,
  cite,
};

export default pack;
