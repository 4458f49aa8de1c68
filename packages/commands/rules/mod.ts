// The rules that are for every pack. They read nothing but summaries.
import { SHARED } from "#config";
import type { Pack } from "#kernel";
import { dependsOn } from "./depends-on.ts";
import { evidence } from "./evidence.ts";
import { takenFiles } from "./taken-files.ts";
import { unreadTasks } from "./unread-tasks.ts";

export const sharedRules: Pack = {
  name: SHARED,
  rules: {
    "depends-on": dependsOn,
    evidence,
    "taken-files": takenFiles,
    "unread-tasks": unreadTasks,
  },
};
