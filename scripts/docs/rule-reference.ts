import { OWN_RULES } from "#commands";
import { sharedRules } from "#shared-rules";
import { ruleManual } from "../../packages/cli/reporters/rule-manual.ts";
import { describeRule } from "../../packages/commands/describe.ts";
import type { Pack } from "../../packages/kernel/pack/pack.ts";
import type { Rule } from "../../packages/kernel/pack/rule.ts";

/** The kernel's own diagnostics and the rules for every pack, dressed as a pack. */
export const OWN_PACK: Pack = {
  name: "planlint",
  rules: {
    ...Object.fromEntries([...OWN_RULES].map(([id, rule]) => [id.replace("planlint/", ""), rule])),
    ...sharedRules.rules,
  },
};

export function ruleReference({ name: pack, rules = {} }: Pack): string {
  const all = Object.entries(rules).map(([name, rule]) => {
    const info = describeRule(`${pack}/${name}`, rule, rule.severity ?? "error");
    const notes = [info.severity, info.fixable ? "fix" : [], kindOf(rule)].flat().join(", ");
    const row = `| [${name}](#${pack}${name}) | ${notes} | ${info.summary.replaceAll("|", "\\|")} |`;
    return { row, manual: ruleManual(info) };
  });
  return [
    `# Rules of ${pack}`,
    "Generated from the rules by `npm run docs`. `planlint explain RULE` prints one of these.",
    ["| Rule | Kind | Holds that |", "| --- | --- | --- |", ...all.map(({ row }) => row)].join(
      "\n",
    ),
    ...all.map(({ manual }) => manual),
  ].join("\n\n");
}

function kindOf(rule: Rule): string[] {
  if ("checkWrite" in rule) return ["gate"];
  return "checkChange" in rule ? ["change"] : [];
}
