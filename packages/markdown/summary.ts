import { forbiddenIn } from "#blocks";
import { listOf } from "#kernel";
import type { Document, Fact, Summary } from "#kernel";
import { guardsOf, itemsOf, nextStates, progressIn, reader, saysNone } from "#plan";
import { markdownOf } from "./document.ts";
import { fieldsOf } from "./fields.ts";
import { proseOf } from "./prose.ts";
import { titleKey } from "./sections.ts";
import { isAnswered, statementsIn } from "./statements.ts";
import type { Statement } from "./statements.ts";
import { setStatusCommand, stateOf, statusObjection } from "./status.ts";
import type { StatusLifecycle } from "./status.ts";

/** The headings under which any protocol keeps facts of a kind. */
const FACTS_BY_TITLE = new Map<string, Fact["kind"]>([
  ["decision", "settled"],
  ["decisions", "settled"],
  ["decisionoutcome", "settled"],
  ["openquestions", "question"],
  ["unresolvedquestions", "question"],
  ["deviations", "deviation"],
]);

const NOUNS = [
  "decision",
  "design decision",
  "deviation",
  "divergence",
  "surprise",
  "question",
  "follow up",
];

/** What can be told of any Markdown document: its title, status, ticked boxes and usual sections. */
export function basicSummary(document: Document): Summary {
  const { sections } = markdownOf(document);
  const { title: named, status } = fieldsOf(document)?.data ?? {};
  const heading = sections.find(({ depth }) => depth === 1);
  const title = typeof named === "string" ? named : heading?.title;
  const { text } = document.sourceCode;
  const { lifecycle } = document.declaration;
  const state = stateOf(document);
  const node = heading ?? document;
  const scope: Fact = { kind: "scope", node, title: title ?? document.path, text };
  return {
    title,
    state: state ?? (typeof status === "string" ? status : undefined),
    progress: progressIn(itemsOf(document)),
    facts: [scope, ...factsOf(document, state)],
    ...(lifecycle && state !== undefined && nextSteps(document, lifecycle, state)),
  };
}

function factsOf(document: Document, state: string | undefined): Fact[] {
  const stands = document.declaration.lifecycle?.settled?.includes(state ?? "") ?? true;
  return markdownOf(document).sections.flatMap((section) => {
    const kind = FACTS_BY_TITLE.get(titleKey(section.title));
    if (!kind || (kind === "settled" && !stands)) return [];
    const facts = factsAmong(statementsIn([section]), kind);
    if (kind !== "settled") return facts;
    // A decision rarely repeats its subject, which the rest of the document states.
    const { text } = document.sourceCode;
    return facts.map((fact, index) => ({ ...fact, label: state, text: index ? undefined : text }));
  });
}

/** One fact for each statement, but for a bare "None" and a question that is ticked or struck out. */
export function factsAmong(statements: readonly Statement[], kind: Fact["kind"]) {
  return statements
    .filter((each) => !saysNone(each.text, NOUNS) && !(kind === "question" && isAnswered(each)))
    .map((node) => ({ kind, node, title: node.text }));
}

function nextSteps(document: Document, lifecycle: StatusLifecycle, from: string): Summary {
  const states = nextStates(lifecycle, from);
  if (states.length === 0 || lifecycle.settled?.includes(from)) return { finished: true };

  const fields = fieldsOf(document);
  /** Whether `set-status` would take the step, as far as this document can tell. */
  const mayEnter = (to: string) => {
    const step = { from, to, subject: { ...fields?.data, [lifecycle.field]: to } };
    const own = { items: itemsOf(document), unreadTasks: reader.unreadTasks(document) };
    if (statusObjection(document, step, own)) return false;
    return !forbiddenIn(document.declaration).some(
      ({ states, regex }) => states?.includes(to) && proseOf(document).search(regex) !== -1,
    );
  };
  const stepTo = (targets: readonly string[], words: string) => {
    const text = `${words} ${listOf(targets, "or")}.`;
    if (lifecycle.committed?.includes(from)) return { text: `${text} Commit it as ${from} first.` };
    const open = targets.find(mayEnter);
    return { text, command: open && setStatusCommand(document.kind, document.path, open) };
  };
  const human = states.filter((to) => guardsOf(lifecycle, from, to).some((guard) => guard.human));
  const node = fields?.locate(lifecycle.field) ?? document;
  return {
    next: stepTo(states, "Move it to"),
    needsHuman: human.length > 0 ? [{ node, ...stepTo(human, "Decide whether it is") }] : [],
  };
}
