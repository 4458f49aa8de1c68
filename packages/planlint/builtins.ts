// The one place where the kernel meets the formats, packs and presets that ship with it.
import { lazy } from "#kernel";
import type { Builtins, LazyPack, Pack } from "#kernel";
import { agentTeam } from "../../presets/agent-team.ts";
import { auto } from "../../presets/auto.ts";
import { singlePack } from "../../presets/single-pack.ts";
import { strict } from "../../presets/strict.ts";
import { outline as loopPlan } from "../../rules/loop-plan/outline.ts";
import { outline as optimPlans } from "../../rules/optim-plans/outline.ts";
import { outline as orgPlan } from "../../rules/org-plan/outline.ts";
import { outline as planPact } from "../../rules/plan-pact/outline.ts";
import { outline as qstack } from "../../rules/qstack/outline.ts";

const markdown = lazy<typeof import("planlint/markdown")>("planlint/markdown");

/** Only the outlines are imported here. A pack's body is a file of its own in dist/packs. */
const packs = [planPact, orgPlan, loopPlan, optimPlans, qstack].map((outline): LazyPack => {
  const body = lazy<{ default: Pack }>(`#packs/${outline.name}`);
  return { ...outline, load: () => body().default };
});

export const builtins: Builtins = {
  formats: new Map([["markdown", () => markdown().markdownFormat]]),
  packs: new Map(packs.map((pack) => [pack.name, pack])),
  presets: new Map([
    ["auto", auto],
    ["strict", strict],
    ["agent-team", agentTeam],
    ...packs.map(({ name }) => [name, singlePack(name)] as const),
  ]),
  defaultPreset: "auto",
};
