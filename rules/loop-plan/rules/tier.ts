import { defineRule, listOf } from "planlint/authoring";
import type { Statement } from "planlint/markdown";
import { planWith } from "../examples.ts";
import { anyOf, wordsOption } from "../language.ts";
import { settingsIn } from "../loop-settings.ts";
import type { Setting } from "../loop-settings.ts";
import { inSection } from "../sections.ts";
import { defaultsOf, TIERS, tiersOf } from "../tiers.ts";

/** The words that go with any setting, and so explain none. */
const FILLER =
  /[A-Z_]{4,}|\b(?:default|tier|light|standard|heavy|marathon|with|and|the|from|set|raised|lowered|deviations?|overrides?|true|false|seconds?|hours?|minutes?)\b/g;

export const tier = defineRule({
  documents: "loop-plan",
  severity: "warn",
  summary: "§3 names a known tier, and gives a reason for each setting that differs from it.",
  why: "The person who signs needs to see which limits were loosened, and why.",
  options: {
    words: wordsOption("A label with any of these explains all of the settings.", [
      "reason",
      "rationale",
      "why",
    ]),
  },
  examples: {
    invalid: [
      {
        text: planWith({ 3: "Tier: Medium" }),
        reports: ["1:1-1:27 warning: §3 names no known tier."],
      },
      {
        text: planWith({ 3: "Tier: Light\n\n- MAX_ITERATIONS=40" }),
        reports: [
          "5:1-5:20 warning: MAX_ITERATIONS is 40, not the 10 of the Light tier, and no reason is given.",
        ],
      },
    ],
    valid: [
      planWith({ 3: "Tier: Light\n\n- MAX_ITERATIONS=40, as there are forty files to convert" }),
    ],
  },
  create: inSection(3, (section, { document, options, report }) => {
    const tiers = tiersOf(document);
    const [chosen] = tiers;
    if (chosen === undefined) {
      const hint = `Write "Tier: " and ${listOf(TIERS.keys(), "or")}.`;
      return report({ node: section.heading, message: "§3 names no known tier.", hint });
    }

    const isRationale = ({ text }: Statement) =>
      anyOf(options.words).test(/^[^:：]{0,30}(?=[:：]|$)/.exec(text)?.[0] ?? "");
    if (section.statements.some(isRationale)) return;
    const isDefault = ({ name, value }: Setting) =>
      tiers.some((other) => (defaultsOf(other).get(name) ?? value) === value);
    for (const setting of settingsIn(section.statements)) {
      const { name, value, statement } = setting;
      const differs = /^(?:[\d.]+|true|false)$/.test(value) && !isDefault(setting);
      if (!differs || isExplained(statement, name, section.all)) continue;
      report({
        node: setting,
        message: `${name} is ${value}, not the ${defaultsOf(chosen).get(name) ?? ""} of the ${chosen} tier, and no reason is given.`,
        hint: "Say why beside it.",
      });
    }
  }),
});

/** Whether it, or any other statement that names the setting, says more than the value. */
function isExplained(own: Statement, name: string, all: readonly Statement[]): boolean {
  return [own, ...all.filter(({ text }) => text.includes(name))].some((statement) => {
    const text = statement.all.map((inner) => inner.text).join(" ");
    const rest = text.replace(FILLER, "").toLowerCase().replace(FILLER, "");
    const words = rest.match(
      /[\p{Script=Han}\p{Script=Hiragana}]|\p{L}{3,}|\p{Script=Hangul}{2}/gu,
    );
    return words !== null && words.length >= 2;
  });
}
