import { forbiddenIn } from "#blocks";
import { listOf } from "#kernel";
import type { Document, Fact, Summary } from "#kernel";
import { guardsOf, itemsOf, nextStates, progressIn, reader, saysNone } from "#plan";
import { unmetIn } from "./content-guards.ts";
import { markdownOf } from "./document.ts";
import { fieldsOf } from "./fields.ts";
import { proseOf } from "./prose.ts";
import { titleKey } from "./sections.ts";
import { isAnswered, statementsIn } from "./statements.ts";
import { setStatusCommand, stateOf, statusObjection } from "./status.ts";

/** The headings under which any protocol keeps facts of a kind. */
const FACTS_BY_TITLE = new Map<string, Fact["kind"]>([
  ["decision", "settled"],
  ["decisions", "settled"],
  ["decisionoutcome", "settled"],
  ["openquestions", "question"],
  ["unresolvedquestions", "question"],
  ["deviations", "deviation"],
]);

const NOUNS = ["decision", "question", "deviation"];

/** What can be told of any Markdown document: its title, status, ticked boxes and usual sections. */
export function basicSummary(document: Document): Summary {
  const { sections } = markdownOf(document);
  const { title: named, status } = fieldsOf(document)?.data ?? {};
  const heading = sections.find(({ depth }) => depth === 1);
  const title = typeof named === "string" ? named : heading?.title;

  const { text } = document.sourceCode;

  return {
    title,
    state: typeof status === "string" ? status : undefined,
    progress: progressIn(itemsOf(document)),
    facts: [
      { kind: "scope", node: heading ?? document, title: title ?? document.path, text },
      ...factsOf(document),
    ],
    ...byLifecycle(document),
  };
}

function factsOf(document: Document): Fact[] {
  const { lifecycle } = document.declaration;
  const state = lifecycle && stateOf(document, lifecycle);
  const stands = lifecycle?.settled?.includes(state ?? "") ?? true;
  return markdownOf(document).sections.flatMap((section) => {
    const kind = FACTS_BY_TITLE.get(titleKey(section.title));
    if (!kind || (kind === "settled" && !stands)) return [];
    const statements = statementsIn([section]).filter(
      (each) => !saysNone(each.text, NOUNS) && !(kind === "question" && isAnswered(each)),
    );
    return statements.map((node, index): Fact => {
      if (kind !== "settled") return { kind, node, title: node.text };
      // A decision rarely repeats its subject, which the rest of the document states.
      const text = index === 0 ? document.sourceCode.text : undefined;
      return { kind, node, label: state, title: node.text, text };
    });
  });
}

function byLifecycle(document: Document): Summary {
  const { lifecycle } = document.declaration;
  const state = lifecycle && stateOf(document, lifecycle);
  if (!lifecycle || state === undefined) return {};
  const states = nextStates(lifecycle, state);
  if (states.length === 0 || lifecycle.settled?.includes(state)) return { state, finished: true };

  const fields = fieldsOf(document);
  const stepTo = (targets: readonly string[], text: string) => {
    const open = targets.find((to) => mayEnter(document, { from: state, to }));
    if (lifecycle.committed?.includes(state))
      return { text: `${text} Commit it as ${state} first.` };
    return { text, command: open && setStatusCommand(document.kind, document.path, open) };
  };
  const human = states.filter((to) => guardsOf(lifecycle, state, to).some((guard) => guard.human));
  const node = fields?.locate(lifecycle.field) ?? document;
  return {
    state,
    next: stepTo(states, `Move it to ${listOf(states, "or")}.`),
    needsHuman:
      human.length > 0
        ? [{ node, ...stepTo(human, `Decide whether it is ${listOf(human, "or")}.`) }]
        : [],
  };
}

/** Whether `set-status` would take the step, as far as this document can tell. */
function mayEnter(document: Document, { from, to }: { from: string; to: string }): boolean {
  const { lifecycle } = document.declaration;
  const subject = { ...fieldsOf(document)?.data, [lifecycle?.field ?? ""]: to };
  const own = { items: [...itemsOf(document)], unreadTasks: [...reader.unreadTasks(document)] };
  if (
    lifecycle &&
    statusObjection(lifecycle, { from, to, subject }, (guard) => unmetIn(document, guard, own))
  )
    return false;
  return !forbiddenIn(document.declaration).some(
    ({ states, regex }) => states?.includes(to) && proseOf(document).search(regex) !== -1,
  );
}
