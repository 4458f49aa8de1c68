import type { Lifecycle } from "planlint/authoring";
import type { OrgItem } from "./model.ts";

export const ITEM_LIFECYCLE: Lifecycle<OrgItem> = {
  initial: "TODO",
  transitions: { TODO: ["WIP"], WIP: ["DONE"] },
  guards: {
    WIP: {
      requires: "its milestone is WIP",
      holds: ({ parent }) => !parent || parent.state === "WIP",
    },
    DONE: {
      requires: "every step is DONE",
      holds: ({ steps }) => steps.every(({ state }) => state === "DONE"),
    },
  },
};

export const REVIEW_LIFECYCLE: Lifecycle<OrgItem> = {
  initial: "UNREVIEWED",
  transitions: { UNREVIEWED: ["REVIEWED"], REVIEWED: ["UNREVIEWED"] },
  guards: {
    REVIEWED: { requires: "the milestone is DONE", holds: ({ state }) => state === "DONE" },
  },
};
