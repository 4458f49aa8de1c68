import { posix } from "node:path";
import { count, defineRule, listOf, pairItems, quote, SourceCode } from "planlint/authoring";
import type { Workspace } from "planlint/authoring";
import { isSet, specsBelow } from "../changes.ts";
import { delta, MAIN, requirement, SPEC } from "../examples.ts";
import { deltasOf, everyRequirement, folded, isNew, scenariosOf } from "../requirements.ts";
import type { Delta } from "../requirements.ts";

const ARCHIVED = "openspec/changes/archive/2026-03-02-undo";
const example = (main: string) => ({
  path: `${ARCHIVED}/tasks.md`,
  staged: true,
  text: "- [x] 1.1 Add undo\n",
  files: {
    [MAIN]: main,
    [`${ARCHIVED}/specs/cart/spec.md`]: delta("ADDED", requirement("Undo")).text,
  },
});

export const unappliedDelta = defineRule({
  documents: "openspec/archived",
  summary: "A change is archived with its deltas in the main specs, and its tasks done.",
  why: "The main specs are what holds today. A change that is only moved to the archive leaves them wrong, and nobody looks there again. An added requirement that is missing is an error, and the rest are warnings.",
  holds: "settled",
  sendsBack: true,
  examples: {
    invalid: example(SPEC),
    reports: [
      '1:1-1:1 error: The change is archived, but openspec/specs/cart/spec.md lacks "Undo", which it adds.',
    ],
    valid: example(SPEC + requirement("Undo")),
  },
  checkPlanChange({ change, after, previous, workspace, report }) {
    const plan = change.after;
    if (!after || after !== plan?.documents.at(-1)) return;
    if (change.before?.documents.some(({ kind }) => kind === after.kind)) return;
    const open = plan.tasks.filter(({ done, optional }) => !done && !optional);
    if (open.length > 0) {
      report({
        node: open[0]?.document === after ? open[0] : undefined,
        severity: "warn",
        message: `The change is archived with ${count(open.length, "open task")}: ${listOf(open.map(({ id, title }) => (id.startsWith("box-") ? quote(title) : id)))}.`,
        hint: "Do each of them, or strike it out and say why.",
      });
    }
    if (isSet(workspace, plan.path, "skip_specs")) return;

    const root = posix.join(plan.path, "../../..");
    const keepsSpecs = [workspace, previous].some(
      (each) => specsBelow(each, `${root}/specs`).length > 0,
    );
    for (const path of specsBelow(workspace, `${plan.path}/specs`)) {
      const spec = posix.relative(plan.path, path);
      const deltas = unapplied(workspace, { root, folder: plan.path, spec });
      const added = deltas.filter(({ operation }) => operation === "ADDED");
      const names = listOf((added.length > 0 ? added : deltas).map(({ name }) => quote(name)));
      const main = workspace.show(`${root}/${spec}`);
      if (deltas.length === 0) continue;
      report({
        severity: added.length > 0 && keepsSpecs ? undefined : "warn",
        message: `The change is archived, but ${main} ${added.length > 0 ? `lacks ${names}, which it adds` : `does not have its change to ${names}`}.`,
        hint: `Apply ${workspace.show(path)} to that spec. Or move the change back, and archive it with: openspec archive`,
      });
    }
  },
});

/** @param spec The path of a spec, from the change's folder and from OpenSpec's root alike. */
function unapplied(
  workspace: Workspace,
  { root, folder, spec }: Record<"root" | "folder" | "spec", string>,
): Delta[] {
  const open = (path: string) => ({ sourceCode: new SourceCode(workspace.read(path) ?? "") });
  const namesIn = (path: string) =>
    new Map(everyRequirement(open(path)).map((each) => [folded(each.name), each]));
  const main = namesIn(`${root}/${spec}`);
  const all = deltasOf(open(`${folder}/${spec}`));
  const readded = new Set(all.filter(isNew).map(({ name }) => folded(name)));
  // A requirement that is applied by hand often gets a slightly different name.
  const titled = ({ name: title }: { name: string }) => ({ id: undefined, title });
  const pairs = pairItems([...main.values()].map(titled), all.map(titled));
  const alike = new Set([...pairs.keys()].map(({ title }) => title));
  const deltas = all.filter(({ operation, name, requirement }) => {
    const current = main.get(folded(name));
    if (operation === "ADDED") return !alike.has(name);
    if (operation === "REMOVED" || operation === "FROM")
      return current && !readded.has(folded(name));
    if (!current || operation !== "MODIFIED" || !requirement) return !current;
    const scenarios = new Set(scenariosOf(current).map((each) => folded(each.name)));
    return scenariosOf(requirement).some((each) => !scenarios.has(folded(each.name)));
  });
  if (deltas.length === 0) return [];

  const day = (path: string) => posix.basename(path).slice(0, 10);
  const others = workspace
    .list(posix.dirname(folder))
    .map((name) => posix.join(folder, "..", name));
  const later = others.filter(
    (other) => other !== folder && day(other) >= day(folder) && workspace.stat(`${other}/${spec}`),
  );
  const changedLater = later.flatMap((other) => deltasOf(open(`${other}/${spec}`)));
  // People also file a requirement under another capability.
  const elsewhere = new Set(
    specsBelow(workspace, `${root}/specs`).flatMap((path) =>
      path === `${root}/${spec}` ? [] : [...namesIn(path).keys()],
    ),
  );
  return deltas.filter(({ operation, name }) => {
    if (operation === "ADDED" && elsewhere.has(folded(name))) return false;
    const since = changedLater.filter((each) => folded(each.name) === folded(name));
    return !since.some((each) => operation === "MODIFIED" || each.operation !== operation);
  });
}
