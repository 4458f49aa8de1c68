import { posix } from "node:path";
import { shellWord } from "planlint";
import type { Document, Fact, Summary } from "planlint";
import { basicSummary, markdownOf, plainText, statementsIn } from "planlint/markdown";
import { folderOf } from "../folder.ts";
import { dateIn, partsStarting } from "../records.ts";

function factsUnder(document: Document, kinds: Readonly<Record<string, Fact["kind"]>>): Fact[] {
  return Object.entries(kinds).flatMap(([title, kind]) =>
    statementsIn(partsStarting(document, title))
      .filter(
        ({ text, form, checkbox }) =>
          form !== "code" && !checkbox?.checked && !/^(?:none|nothing|n\/a)\b/i.test(text),
      )
      .map((node) => ({
        kind,
        node,
        title: node.text,
        text: node.all.map(({ text }) => text).join(" "),
      })),
  );
}

export function summarizeOldPlan(document: Document): Summary {
  return { ...basicSummary(document), plan: folderOf(document) };
}

export function summarizeExecution(document: Document): Summary {
  const plan = folderOf(document);
  const command = `planlint new qstack/outcome ${shellWord(posix.basename(plan))}`;
  return {
    plan,
    weight: 2,
    state: /^\W{0,9}status[^\w:]*:\W*complete/im.test(document.sourceCode.text)
      ? "executed"
      : "in progress",
    progress: basicSummary(document).progress,
    next: { text: "Once the work is done, write the outcome.", command },
    isRecord: true,
    facts: factsUnder(document, {
      "Design decisions": "settled",
      Deviations: "deviation",
      "Open questions": "question",
    }),
  };
}

export function summarizeOutcome(document: Document): Summary {
  const status = markdownOf(document).frontmatter?.data.status;
  return {
    plan: folderOf(document),
    weight: 4,
    state: typeof status === "string" ? status : undefined,
    finished: status === "shipped" || status === "abandoned",
    isRecord: true,
    facts: factsUnder(document, {
      "Where it diverged": "deviation",
      "What surprised us": "deviation",
      "Open follow-ups": "question",
    }),
  };
}

export function summarizePrototype(document: Document): Summary {
  const [heading] = markdownOf(document).sections;
  const [open] = statementsIn(
    markdownOf(document).sections.filter(({ title }) => /\bopen\b/i.test(title)),
  );
  const title = [
    heading?.title ?? folderOf(document),
    dateIn(document) ?? "undated",
    open ? `left open: ${open.text}` : [],
  ];
  const text = plainText(document.sourceCode.text);
  return {
    plan: folderOf(document),
    facts: [{ kind: "prototype", node: heading ?? document, title: title.flat().join(", "), text }],
  };
}
