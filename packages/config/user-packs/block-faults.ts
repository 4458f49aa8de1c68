// The declarations of blocks that could never take effect.
import { posix } from "node:path";
import {
  BOX_STATES,
  compilePattern,
  distance,
  examplePath,
  isKebabCase,
  messageOf,
  quote,
  suggest,
} from "#kernel";
import type { DocumentKind, ItemKind, Pack } from "#kernel";
import { statesOf } from "#plan";
import { fault, missingKey, unknownNames } from "#schema";
import type { KeyPath, Violation } from "#schema";
import { declaredFolder } from "../plan-folder.ts";

/** An item's visitor has the name of its kind, and these visitors exist already. */
const RESERVED_ITEM =
  /^(?:document|declared-item|frontmatter|section|paragraph|list-item|table|table-row|code-block)$/;
const NEEDS_FOLDER = 'Say which documents are one plan, as in folder: "plans/*".';

export function* blockViolations(pack: Pack): Generator<Violation> {
  yield* ofFolder(pack);
  for (const [name, kind] of Object.entries(pack.documents ?? {})) {
    const base = ["documents", name];
    const states = statesFor(pack, kind);
    yield* ofRequires(pack, name, kind);
    for (const [key, item] of Object.entries(kind.items ?? {})) {
      yield* ofItem(pack, kind, [...base, "items", key], item);
    }
    for (const [index, entry] of (kind.forbid ?? []).entries()) {
      const forbidden = typeof entry === "string" ? { pattern: entry } : entry;
      yield* ofPattern([...base, "forbid", index], forbidden.pattern);
      yield* ofStates([...base, "forbid", index, "states"], states, forbidden.states);
    }
    yield* ofPatterns([...base, "expect"], kind.expect ?? {});
    for (const key of ["when", "detect"] as const) {
      const signs = kind[key];
      if (typeof signs === "object")
        yield* ofPatterns([...base, key], { path: signs.path, text: signs.text });
      else if (signs && typeof signs !== "function")
        yield fault([...base, key], "must be a mapping or a function.");
    }
    yield* ofStates([...base, "frozen", "states"], states, kind.frozen?.states);
    yield* ofTitles(kind, base);
    yield* ofGuards(pack, kind, [...base, "lifecycle", "guards"]);
    if (kind.fields === "labels" && !kind.schema && !kind.lifecycle) {
      const hint = "Add a schema or a lifecycle.";
      yield fault([...base, "fields"], "has no effect, since no field is declared.", hint);
    }
  }
}

/** The kinds of document that a plan with this one may have. */
function kindsInPlan({ folder, documents = {} }: Pack, kind: DocumentKind): DocumentKind[] {
  return folder === undefined ? [kind] : Object.values(documents);
}

function* ofFolder(pack: Pack): Generator<Violation> {
  const files = Object.values(pack.documents ?? {}).map((kind) => kind.files);
  if (pack.folder === undefined || files.some((globs) => typeof globs === "function")) return;
  // Where either starts with a wildcard, it cannot be told so simply.
  const mayHold = (glob: string) =>
    [glob, pack.folder].flat().some((each) => /^[*{]/.test(each ?? "")) ||
    declaredFolder(pack, posix.dirname(examplePath(glob.replaceAll("**", "*")))) !== undefined;
  if (files.flat().some((glob) => typeof glob === "string" && mayHold(glob))) return;
  const hint = "Give a glob for the folders that hold them.";
  yield fault(["folder"], "holds none of the pack's files.", hint);
}

function* ofRequires(pack: Pack, name: string, kind: DocumentKind): Generator<Violation> {
  const path = ["documents", name, "requires"];
  const others = Object.keys(pack.documents ?? {}).filter((other) => other !== name);
  for (const wanted of kind.requires ?? []) {
    yield* unknownNames(path, "another kind of document", [wanted], others);
    if (pack.folder === undefined) yield fault(path, 'needs a "folder".', NEEDS_FOLDER);
  }
}

function* ofItem(
  pack: Pack,
  kind: DocumentKind,
  path: KeyPath,
  item: ItemKind,
): Generator<Violation> {
  const name = String(path.at(-1));
  if (!isKebabCase(name) || RESERVED_ITEM.test(name)) {
    const hint = "Use kebab-case, and a word of the protocol, such as task or user-story.";
    yield fault(path, "needs another name.", hint);
  }
  const { id, optional, parallel, elsewhere, needs, cites = {} } = item;
  if (id === undefined && !item.read && !item.unnumbered) yield missingKey([...path, "id"]);
  yield* ofPatterns(path, { id, optional, parallel, elsewhere, "needs.id": needs?.id });
  for (const key of ["unnumbered", "optional", "parallel", "parents", "untracked"] as const) {
    if (item[key] && !item.checkbox)
      yield fault([...path, key], 'has no effect without "checkbox".');
  }
  const known = new Set(
    Object.values(pack.documents ?? {}).flatMap(({ items = {} }) => Object.keys(items)),
  );
  for (const cited of Object.keys(cites)) {
    const place = [...path, "cites", cited];
    yield* ofPatterns(place, { after: cites[cited]?.after });
    if (!known.has(cited)) yield fault(place, "is not a kind of item.", suggest(cited, known));
    else if (!kind.items?.[cited] && pack.folder === undefined) {
      yield fault(place, 'is in another document, and so needs a "folder".', NEEDS_FOLDER);
    }
  }
}

function* ofGuards(pack: Pack, kind: DocumentKind, base: KeyPath): Generator<Violation> {
  const items = kindsInPlan(pack, kind).flatMap((each) => Object.entries(each.items ?? {}));
  const tasks = items.flatMap(([name, item]) =>
    (item.checkbox ?? (item.read !== undefined && name === "task")) ? name : [],
  );
  // Where a pack declares no tasks, each box is one.
  const known = tasks.length > 0 ? tasks : ["box"];
  const guards = Object.entries(kind.lifecycle?.guards ?? {});
  for (const [key, { filled = [], empty = [], done = [] }] of guards) {
    yield* unknownNames([...base, key, "done"], "a kind of item with a box", done, known);
    for (const title of filled.filter((each) => empty.includes(each)))
      yield fault([...base, key], `wants ${quote(title)} to be both filled and empty.`);
  }
}

/** A block may name a section that is not required, but hardly one so like a required one. */
function* ofTitles(kind: DocumentKind, base: KeyPath): Generator<Violation> {
  const required = (kind.sections ?? []).flatMap((section) =>
    typeof section === "string" ? section : [section.title, ...(section.aliases ?? [])],
  );

  function* misspelt(path: KeyPath, titles: string | readonly string[] = []) {
    for (const title of [titles].flat()) {
      const isRequired = required.some((each) => each.toLowerCase() === title.toLowerCase());
      const meant = isRequired ? undefined : required.find((each) => isMisspelt(title, each));
      if (meant === undefined) continue;
      const hint = `Did you mean ${quote(meant)}?`;
      yield fault([...base, ...path], `has ${quote(title)}, which is not in "sections".`, hint);
    }
  }

  yield* misspelt(["appendOnly"], kind.appendOnly);
  yield* misspelt(["frozen", "sections"], kind.frozen?.sections);
  for (const [key, { filled = [], empty = [] }] of Object.entries(kind.lifecycle?.guards ?? {}))
    yield* misspelt(["lifecycle", "guards", key], [...filled, ...empty]);
  for (const [name, { section }] of Object.entries(kind.items ?? {}))
    yield* misspelt(["items", name, "section"], section);
}

/** One letter of one long word differs. So "Phase B" is not a misspelt "Phase A". */
function isMisspelt(title: string, right: string): boolean {
  const [typed, meant] = [title.toLowerCase(), right.toLowerCase()];
  const withoutLongWords = (text: string) => text.replace(/[a-z]{4,}/g, "");
  return distance(typed, meant) === 1 && withoutLongWords(typed) === withoutLongWords(meant);
}

function* ofPatterns(base: KeyPath, patterns: Readonly<Record<string, string | undefined>>) {
  for (const [key, pattern] of Object.entries(patterns)) {
    if (pattern !== undefined) yield* ofPattern([...base, key], pattern);
  }
}

function* ofPattern(path: KeyPath, pattern: string): Generator<Violation> {
  const hint = "In YAML, put it in single quotes. Put \\ before a sign that stands for itself.";
  // eslint-disable-next-line no-control-regex -- in double quotes, YAML reads \b as a backspace
  if (/[\x00-\x08]/.test(pattern)) yield fault(path, "has a control character.", hint);
  try {
    if (compilePattern(pattern).test(""))
      yield fault(path, "matches an empty text.", "Use + in place of *.");
  } catch (error) {
    const reason = messageOf(error).replace(/^.*: /s, "");
    yield fault(path, `is not a valid regular expression: ${reason}.`, hint);
  }
}

/** The states that the blocks of a kind may name. */
function statesFor(pack: Pack, kind: DocumentKind): readonly string[] {
  const inPlan = kindsInPlan(pack, kind);
  const lifecycle = kind.lifecycle ?? inPlan.find((each) => each.lifecycle)?.lifecycle;
  if (lifecycle) return statesOf(lifecycle);
  if (Object.values(pack.documents ?? {}).some((each) => each.lifecycle)) return [];
  const items = inPlan.flatMap((each) => Object.values(each.items ?? {}));
  return items.some(({ checkbox }) => checkbox) ? BOX_STATES : [];
}

function* ofStates(path: KeyPath, known: readonly string[], named: readonly string[] = []) {
  for (const violation of unknownNames(path, "a state", named, known))
    yield known.length > 0 ? violation : { ...violation, hint: "Declare a lifecycle." };
}
