import type { Config } from "planlint";

export const agentTeam: Config = {
  extends: [
    "plan-pact", // to agree on a plan
    "org-plan", // to carry it out
  ],
};
