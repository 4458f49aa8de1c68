import { posix } from "node:path";
import { saysNone, shellWord } from "planlint/authoring";
import type { Document, Fact, Summary, Workspace } from "planlint/authoring";
import { filesIn, folderOf, PLAN_FILES } from "../folder.ts";
import { closest, descendants, htmlOf, textOf } from "../html.ts";
import type { Element } from "../html.ts";
import { planOf, statusOf } from "../plan.ts";

const KIND_BY_STATUS = new Map<string | undefined, Fact["kind"]>([
  ["locked", "settled"],
  ["deferred", "deferred"],
  ["open", "question"],
]);

export function summarizePlan(document: Document, workspace: Workspace): Summary {
  const { title, abstract, fields } = planOf(document);
  const facts = statedFacts(document);
  const predecessor = fields.get("supersedes");
  if (predecessor && !saysNone(textOf(predecessor), ["plan", "earlier plan", "predecessor"])) {
    facts.push({
      kind: "supersession",
      node: predecessor,
      title: `supersedes ${textOf(predecessor)}`,
    });
  }
  const needed = fields.get("depends on");
  const slug = posix.basename(folderOf(document));
  return {
    plan: folderOf(document),
    weight: 1,
    title: textOf(title) || undefined,
    state: textOf(fields.get("status")).toLowerCase() || undefined,
    supersedes: predecessor && planNamed(workspace, folderOf(document), targetsIn(predecessor)),
    dependsOn: needed ? targetsIn(needed).map((text) => ({ text, range: needed.range })) : [],
    next: {
      text: "Carry it out, and keep a record.",
      command: `planlint new qstack/execution ${shellWord(slug)}`,
    },
    facts: [
      {
        kind: "scope",
        node: title ?? document,
        title: textOf(title) || slug,
        text: textOf(abstract),
      },
      ...facts,
    ],
  };
}

/** Where a field's links lead or, if it has none, its text. */
function targetsIn(field: Element): string[] {
  const links = descendants(field).flatMap(({ attributes }) => attributes.get("href") ?? []);
  return links.length > 0 ? links : [textOf(field)];
}

/** The folder of the plan that is named by a link, a path or its slug. */
function planNamed(
  workspace: Workspace,
  own: string,
  names: readonly string[],
): string | undefined {
  const folders = names.flatMap((name) => {
    const folder = name.replace(/#.*/s, "").replace(/\/(?:plan\.\w+)?$/, "");
    return [own, posix.dirname(own), "."].map((start) => posix.join(start, folder));
  });
  return folders.find(
    (folder) => folder !== own && filesIn(workspace, folder, PLAN_FILES).length > 0,
  );
}

/** Clauses and decisions by their status, and any note, row or field that is marked as still owed. */
function statedFacts(document: Document): Fact[] {
  const { clauses, decisions } = planOf(document);
  const labels = new Map<Element, string | undefined>(
    clauses.map(({ element, ref }) => [element, `§${ref}`]),
  );
  for (const element of decisions) labels.set(element, element.attributes.get("data-decision-id"));

  for (const element of htmlOf(document).elements) {
    const status = element.attributes.get("data-status");
    const carries =
      element.tag === "tr" || element.classes.some((name) => name === "note" || name === "field");
    if (!carries || (status !== "open" && status !== "deferred")) continue;
    const holder = closest(element, (outer) => labels.has(outer));
    if (!holder || statusOf(holder) !== status) labels.set(element, undefined);
  }

  return [...labels].flatMap(([node, label]): Fact[] => {
    const kind = KIND_BY_STATUS.get(statusOf(node));
    const text = textOf(node);
    const heading = descendants(node).find(({ tag }) => /^h[2-6]$/.test(tag));
    return kind ? [{ kind, node, label, title: heading ? textOf(heading) : text, text }] : [];
  });
}
