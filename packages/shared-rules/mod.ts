// The rules that are for every pack. They read nothing but the plan model and summaries.
import { SHARED } from "#config";
import type { Pack } from "#kernel";
import { dependsOn } from "./depends-on.ts";
import { evidence } from "./evidence.ts";
import { loosened } from "./loosened.ts";
import { lostTicks } from "./lost-ticks.ts";
import { lostWork } from "./lost-work.ts";
import { missingFile } from "./missing-file.ts";
import { movedCitation } from "./moved-citation.ts";
import { retired } from "./retired.ts";
import { takenFiles } from "./taken-files.ts";
import { unreadTasks } from "./unread-tasks.ts";
import { weakened } from "./weakened.ts";

export { dependenciesOf } from "./dependencies.ts";
export { insteadOfRetired, successorsIn } from "./retired.ts";

export const sharedRules: Pack = {
  name: SHARED,
  rules: {
    "depends-on": dependsOn,
    evidence,
    "lost-work": lostWork,
    "lost-ticks": lostTicks,
    weakened,
    "missing-file": missingFile,
    "moved-citation": movedCitation,
    loosened,
    retired,
    "taken-files": takenFiles,
    "unread-tasks": unreadTasks,
  },
};
