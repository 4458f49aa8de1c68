import { guardsOf, listOf, nextStates, shellWord } from "../kernel/mod.ts";
import type { Document, Fact, Summary } from "../kernel/mod.ts";
import { markdownOf } from "./document.ts";
import { titleKey } from "./sections.ts";
import { statementsIn } from "./statements.ts";
import { stateOf } from "./status.ts";

/** The headings under which any protocol keeps facts of a kind. */
const FACTS_BY_TITLE: Readonly<Record<string, Fact["kind"]>> = {
  decision: "settled",
  decisions: "settled",
  decisionoutcome: "settled",
  openquestions: "question",
  unresolvedquestions: "question",
  deviations: "deviation",
};

/** What can be told of any Markdown document: its title, status, ticked boxes and usual sections. */
export function basicSummary(document: Document): Summary {
  const { frontmatter, sections } = markdownOf(document);
  const { title: named, status } = frontmatter?.data ?? {};
  const heading = sections.find(({ depth }) => depth === 1);
  const title = typeof named === "string" ? named : heading?.title;

  const { text } = document.sourceCode;
  const boxes =
    text.replace(/^(```|~~~).*?^\1/gms, "").match(/^[ \t]*(?:[-+*]|\d+[.)]) +\[[ xX]\]/gm) ?? [];
  const done = boxes.filter((box) => !box.endsWith("[ ]")).length;

  const facts = sections.flatMap((section): Fact[] => {
    const key = titleKey(section.title);
    const kind = Object.hasOwn(FACTS_BY_TITLE, key) ? FACTS_BY_TITLE[key] : undefined;
    const statements = kind ? statementsIn([section]).filter((s) => !/^none\b/i.test(s.text)) : [];
    return statements.flatMap((node) => (kind ? [{ kind, node, title: node.text }] : []));
  });
  return {
    title,
    state: typeof status === "string" ? status : undefined,
    progress: boxes.length > 0 ? { done, total: boxes.length } : undefined,
    facts: [
      { kind: "scope", node: heading ?? document, title: title ?? document.path, text },
      ...facts,
    ],
    ...byLifecycle(document),
  };
}

function byLifecycle(document: Document): Summary {
  const { lifecycle } = document.declaration;
  const state = lifecycle && stateOf(document, lifecycle);
  if (!lifecycle || state === undefined) return {};
  const states = nextStates(lifecycle, state);
  const commandTo = (to = "STATE") =>
    `planlint ${document.kind.replace(/\/.*/, "")} set-status ${shellWord(document.path)} ${shellWord(to)}`;
  if (states.length === 0) return { state, finished: true };

  const kept = states.filter((to) => guardsOf(lifecycle, state, to).some((guard) => guard.human));
  const node = markdownOf(document).frontmatter?.locate(lifecycle.field) ?? document;
  const ask = {
    node,
    text: `Decide whether it is ${listOf(kept, "or")}.`,
    command: commandTo(kept[0]),
  };
  return {
    state,
    next: {
      text: `Move it to ${listOf(states, "or")}.`,
      command: commandTo(states.length > 1 ? undefined : states[0]),
    },
    needsHuman: kept.length > 0 ? [ask] : [],
  };
}
