import { pathArgument } from "planlint/authoring";

export const FILE = pathArgument("the LOOP_PLAN.md");
