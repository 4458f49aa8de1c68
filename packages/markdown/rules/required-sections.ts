import { defineRule, distance, listOf, quote } from "#kernel";
import type { Document, Fixer, Problem } from "#kernel";
import { markdownOf } from "../document.ts";
import { requiredSections, sectionsOf, titleKey } from "../sections.ts";

/** Holds a document to the `sections` of its kind. */
export const requiredSectionsRule = defineRule({
  summary: "Every required section is present.",
  why: "Readers and other rules find what they need by these headings.",
  options: {
    aliases: {
      type: "object",
      additionalProperties: { type: "array", items: { type: "string" } },
      default: {},
      description: "Other titles for a section, such as `{ Goals: [Ziele] }`.",
    },
  },
  create({ document, report }) {
    const titles = requiredSections(document.declaration).map(({ title }) => title);
    const found = sectionsOf(document);
    const missing = titles.filter((title) => !found.has(title));
    const { unclosed } = markdownOf(document);

    if (unclosed && missing.length > 0) {
      const message = `This ${unclosed.name} is never closed, so ${listOf(missing)} cannot be found.`;
      return report({ node: unclosed, message, hint: `Close the ${unclosed.name}.` });
    }
    for (const title of missing) report(missingSection(document, titles, title));
    if (document.declaration.sectionsInOrder) misplacedSections(document, titles).forEach(report);
  },
});

function missingSection(document: Document, titles: readonly string[], title: string): Problem {
  const found = sectionsOf(document);
  const headingsOf = (names: readonly string[]) =>
    names.flatMap((name) => found.get(name)?.heading ?? []);
  const next = headingsOf(titles.slice(titles.indexOf(title) + 1))[0];
  const heading = `${"#".repeat((next ?? headingsOf(titles).at(-1))?.depth ?? 2)} ${title}`;
  const message = `The section ${quote(title)} is missing.`;

  const meant = nearMiss(document, title);
  if (meant) return { node: meant, message, hint: `Write this line as "${heading}".` };

  if (next) {
    const { range } = document.sourceCode.lineAt(next.range[0]);
    const fix = (fixer: Fixer) => fixer.insertTextBeforeRange(range, `${heading}\n\n`);
    return { node: next, message, hint: `Add "${heading}" above this heading.`, fix };
  }
  const { text } = document.sourceCode;
  const gap = text.endsWith("\n\n") ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  const fix = (fixer: Fixer) => fixer.insertTextAfterRange([0, text.length], `${gap}${heading}\n`);
  const node = markdownOf(document).sections.at(-1);
  return { node, message, hint: `Add "${heading}" at the end of the file.`, fix };
}

/** A line that was meant as this heading. A second, empty heading would only hide the slip. */
function nearMiss(document: Document, title: string) {
  const key = titleKey(title);
  const taken = new Set([...sectionsOf(document).values()].map(({ heading }) => heading.range[0]));
  const sorted = (letters: string) => Array.from(letters).sort().join("");
  const misspelt = markdownOf(document).sections.find((section) => {
    const typed = titleKey(section.title);
    const slack = key.length > 7 ? 2 : 1;
    const isClose =
      Math.abs(typed.length - key.length) <= slack &&
      (distance(typed, key) <= slack || sorted(typed) === sorted(key));
    return isClose && !taken.has(section.range[0]);
  });
  // To Markdown, a numbered title with an underline is a list item and a rule.
  const notAHeading = () =>
    document.sourceCode.lines().find(({ text }, index, lines) => {
      const isUnderlined = /^(?:-{3,}|={3,})\s*$/.test(lines[index + 1]?.text ?? "");
      return (isUnderlined || /^(?:#+[^ \t#]|\*\*)/.test(text)) && titleKey(text) === key;
    });
  return misspelt ?? notAHeading();
}

/** Reports only the sections outside the longest run that is in order: one move, one problem. */
function misplacedSections(document: Document, titles: readonly string[]): Problem[] {
  const present = [...sectionsOf(document)];
  const rank = (title: string) => titles.indexOf(title);
  const longest = (runs: string[][]) => runs.reduce((a, b) => (b.length > a.length ? b : a), []);
  const runs: string[][] = [];
  for (const [title] of present) {
    runs.push([...longest(runs.filter((run) => rank(run.at(-1) ?? "") < rank(title))), title]);
  }

  const inOrder = longest(runs);
  return present.flatMap(([title, { heading }]) => {
    if (inOrder.includes(title)) return [];
    const above = inOrder.findLast((other) => rank(other) < rank(title));
    const hint = above ? `Move it below ${quote(above)}.` : "Move it above the other sections.";
    return { node: heading, message: `The section ${quote(title)} is out of order.`, hint };
  });
}
