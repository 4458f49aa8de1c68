import { defineRule, isKebabCase, quote, repeatsIn, toKebabCase } from "planlint/authoring";
import { describe, propertiesOf } from "../model.ts";
import { setProperty } from "../edits.ts";
import { milestone, step } from "../examples.ts";
import type { OrgItem } from "../model.ts";
import { orgOf } from "../parser.ts";

const MAX_WORDS = 6;

export const id = defineRule({
  summary: "Every milestone and step has a unique, kebab-case `:ID:`.",
  why: "Commands address an item by its ID, which stays the same when titles and order change.",
  documents: "org-plan",
  examples: {
    invalid: [
      {
        text: milestone("TODO"),
        fixed: milestone("TODO", ":ID: index-the-catalogue"),
        reports: ['1:1-1:32 error: The milestone "Index the catalogue" has no ID.'],
      },
      {
        text: milestone("TODO", ":ID: index") + step("TODO", ":ID: index"),
        fixed: milestone("TODO", ":ID: index") + step("TODO", ":ID: build-the-index"),
        reports: ['7:6-7:11 error: The ID "index" is used twice.'],
      },
    ],
    valid: [milestone("TODO", ":ID: index")],
  },
  create({ document, sourceCode, report }) {
    const { items } = orgOf(document);
    const freshId = idSource(items);
    const repeated = new Set(repeatsIn(items, (item) => item.id));

    for (const item of items) {
      const [property, ...repeats] = propertiesOf(item, "ID");
      for (const node of repeats) {
        report({ node, message: `The ${describe(item)} has a second :ID:.`, hint: "Keep one." });
      }
      const written = property?.value.text ?? "";
      const isRepeat = repeated.has(item);
      if (isKebabCase(written) && !isRepeat) continue;

      const fresh = freshId(item, isRepeat ? "" : written);
      const fault = isKebabCase(written) ? "is used twice" : "is not kebab-case";
      report({
        node: written ? property?.value : (property ?? item),
        message: written
          ? `The ID ${quote(written)} ${fault}.`
          : `The ${describe(item)} has no ID.`,
        hint: `Write ":ID: ${fresh}" in its :PROPERTIES: drawer.`,
        fix: () => setProperty(sourceCode, item, "ID", fresh),
      });
    }
  },
});

/** Hands out IDs that nothing else has: from what was written, the title, or else the position. */
function idSource(items: readonly OrgItem[]) {
  const taken = new Set(items.map((item) => item.id));
  const tried = new Map<string, number>();
  return ({ plainTitle, position }: OrgItem, written: string): string => {
    const fromTitle = toKebabCase(plainTitle).split("-").slice(0, MAX_WORDS).join("-");
    const stem =
      toKebabCase(written) ||
      fromTitle.replace(/(?:-(?:a|and|for|in|of|the|to)){1,6}$/, "") ||
      toKebabCase(position);
    let fresh = stem;
    while (taken.has(fresh)) {
      tried.set(stem, (tried.get(stem) ?? 1) + 1);
      fresh = `${stem}-${tried.get(stem) ?? 2}`;
    }
    taken.add(fresh);
    return fresh;
  };
}
