import { posix } from "node:path";
import { commandLine, folderOf, saysNone, Supersessions } from "planlint/authoring";
import type { Document, Fact, Summary, Workspace } from "planlint/authoring";
import { basicSummary } from "planlint/markdown";
import { filesIn, PLAN_FILES } from "../folder.ts";
import { closest, descendants, htmlOf, textOf } from "../html.ts";
import type { Element } from "../html.ts";
import { planOf, statusOf } from "../plan.ts";

const KIND_BY_STATUS = new Map<string | undefined, Fact["kind"]>([
  ["locked", "settled"],
  ["deferred", "deferred"],
  ["open", "question"],
]);

const supersessions = new Supersessions((workspace, document) => {
  const field = planOf(document).fields.get("supersedes");
  const name = textOf(field);
  if (!field || saysNone(name, ["plan", "earlier plan", "predecessor"])) return [];
  const targets = plansNamed(workspace, folderOf(document), targetsIn(field));
  return [{ range: field.range, supersedes: true, name, targets }];
});

export function summarizeOldPlan(document: Document): Summary {
  return { ...basicSummary(document), plan: folderOf(document) };
}

export function summarizePlan(document: Document, workspace: Workspace): Summary {
  const { title, abstract, fields } = planOf(document);
  const { supersedes, facts } = supersessions.summaryOf(workspace, document);
  const needed = fields.get("depends on");
  const slug = posix.basename(folderOf(document));
  const command = commandLine("new", "qstack/execution", slug);
  const scope = { node: title ?? document, title: textOf(title) || slug, text: textOf(abstract) };
  return {
    plan: folderOf(document),
    weight: 1,
    title: textOf(title) || undefined,
    state: textOf(fields.get("status")).toLowerCase() || undefined,
    supersedes,
    dependsOn: needed ? targetsIn(needed).map((text) => ({ text, range: needed.range })) : [],
    next: { text: "Carry it out, and keep a record.", command },
    facts: [{ kind: "scope", ...scope }, ...statedFacts(document), ...facts],
  };
}

/** Where a field's links lead or, if it has none, its text. */
function targetsIn(field: Element): string[] {
  const links = descendants(field).flatMap(({ attributes }) => attributes.get("href") ?? []);
  return links.length > 0 ? links : [textOf(field)];
}

/** The folders of the plans that are named by a link, a path or a slug. */
function plansNamed(workspace: Workspace, own: string, names: readonly string[]): string[] {
  const folders = names.flatMap((name) => {
    const folder = name.replace(/#.*/s, "").replace(/\/(?:plan\.\w+)?$/, "");
    return [own, posix.dirname(own), "."].map((start) => posix.join(start, folder));
  });
  return folders.filter(
    (folder) => folder !== own && filesIn(workspace, folder, PLAN_FILES).length > 0,
  );
}

/** Clauses and decisions by their status, and any note, row or field that is marked as still owed. */
function statedFacts(document: Document): Fact[] {
  const { clauses, decisions } = planOf(document);
  const labels = new Map<Element, string | undefined>();
  for (const { element, id } of clauses) labels.set(element, `§${id}`);
  for (const { element, id } of decisions) labels.set(element, id);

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
