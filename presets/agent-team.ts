import type { Config } from "planlint/authoring";

export const agentTeam: Config = {
  extends: [
    "plan-pact", // to agree on a plan
    "org-plan", // to carry it out
  ],
};
