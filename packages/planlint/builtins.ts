// The one place where the kernel meets the formats, packs and presets that ship with it.
import { SHARED } from "#config";
import type { Builtins } from "#config";
import { lazy } from "#kernel";
import type { LazyPack, Pack, PackOutline } from "#kernel";
import { agentTeam } from "../../presets/agent-team.ts";
import { all } from "../../presets/all.ts";
import { auto } from "../../presets/auto.ts";
import { singlePack } from "../../presets/single-pack.ts";
import { strict } from "../../presets/strict.ts";
import { outline as adr } from "../../rules/adr/outline.ts";
import { outline as checklist } from "../../rules/checklist/outline.ts";
import { outline as kiro } from "../../rules/kiro/outline.ts";
import { outline as loopPlan } from "../../rules/loop-plan/outline.ts";
import { outline as openspec } from "../../rules/openspec/outline.ts";
import { outline as optimPlans } from "../../rules/optim-plans/outline.ts";
import { outline as orgPlan } from "../../rules/org-plan/outline.ts";
import { outline as planPact } from "../../rules/plan-pact/outline.ts";
import { outline as qstack } from "../../rules/qstack/outline.ts";
import { outline as specKit } from "../../rules/spec-kit/outline.ts";
import { outline as superpowers } from "../../rules/superpowers/outline.ts";

const markdown = lazy<typeof import("planlint/markdown")>("planlint/markdown");
const shared = lazy<typeof import("#shared-rules")>("#shared-rules");

/** Only the outlines are imported here. A pack's body is a file of its own in dist/packs. */
function lazyPack(outline: PackOutline): LazyPack {
  const body = lazy<{ default: Pack }>(`#packs/${outline.name}`);
  return { ...outline, load: () => body().default };
}

const packs = [
  ...[planPact, orgPlan, loopPlan, optimPlans, qstack],
  ...[specKit, kiro, openspec, superpowers, adr, checklist],
].map(lazyPack);

export const builtins: Builtins = {
  formats: new Map([["markdown", () => markdown().markdownFormat]]),
  packs: new Map(packs.map((pack) => [pack.name, pack])),
  shared: { name: SHARED, load: () => shared().sharedRules },
  presets: new Map([
    ["all", all],
    ["auto", auto],
    ["strict", strict],
    ["agent-team", agentTeam],
    ...packs.map(({ name }) => [name, singlePack(name)] as const),
  ]),
  reworded: {
    "planlint/unused-suppression": { "is no rule": "is not a rule" },
    "loop-plan/sprint-loops": { "is no loop": "is not a loop" },
    "loop-plan/terminator-bound": { "is no amount": "is not an amount" },
    "optim-plans/state": {
      "is no language tag": "is not a language tag",
      "is no JSON object": "is not a JSON object",
    },
    "qstack/board-events": { "has undefined points": "has no points" },
    "qstack/board-syntax": { "neither is folded": "neither is read" },
    "qstack/title-block": { "no title block.": 'no title block that is a <dl class="fields">.' },
  },
  defaultPreset: "all",
};
