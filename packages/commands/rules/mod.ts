// The rules that are for every pack. They read nothing but summaries.
import { SHARED } from "#kernel";
import type { Pack } from "#kernel";
import { dependsOn } from "./depends-on.ts";
import { evidence } from "./evidence.ts";

export const sharedRules: Pack = { name: SHARED, rules: { "depends-on": dependsOn, evidence } };
