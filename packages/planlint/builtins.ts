// The one place where the kernel meets the formats, packs and presets that ship with it.
import { markdownFormat } from "planlint/markdown";
import type { Builtins } from "#kernel";
import { agentTeam } from "../../presets/agent-team.ts";
import { auto } from "../../presets/auto.ts";
import { singlePack } from "../../presets/single-pack.ts";
import { strict } from "../../presets/strict.ts";
import { loopPlan } from "../../rules/loop-plan/mod.ts";
import { optimPlans } from "../../rules/optim-plans/mod.ts";
import { orgPlan } from "../../rules/org-plan/mod.ts";
import { planPact } from "../../rules/plan-pact/mod.ts";
import { qstack } from "../../rules/qstack/mod.ts";

const packs = [planPact, orgPlan, loopPlan, optimPlans, qstack];

export const builtins: Builtins = {
  formats: new Map([["markdown", markdownFormat]]),
  packs: new Map(packs.map((pack) => [pack.name, pack])),
  presets: new Map([
    ["auto", auto],
    ["strict", strict],
    ["agent-team", agentTeam],
    ...packs.map(({ name }) => [name, singlePack(name)] as const),
  ]),
  defaultPreset: "auto",
};
