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
import { fault, missingKey } from "#schema";
import type { KeyPath, Violation } from "#schema";
import { declaredFolder } from "./plan-folder.ts";

/** An item's visitor has the name of its kind, and these visitors exist already. */
const RESERVED_ITEMS = [
  "document",
  "declared-item",
  "frontmatter",
  "section",
  "paragraph",
  "list-item",
  "table",
  "table-row",
  "code-block",
];
const NEEDS_FOLDER = 'Say which documents are one plan, as in folder: "plans/*".';

export function* blockViolations(pack: Pack): Generator<Violation> {
  const kinds = Object.entries(pack.documents ?? {});
  yield* ofFolder(pack);
  for (const [name, kind] of kinds) {
    const base = ["documents", name];
    yield* ofRequires(pack, name, kind);
    for (const [key, item] of Object.entries(kind.items ?? {})) {
      yield* ofItem(pack, kind, [...base, "items", key], item);
    }
    for (const [index, entry] of (kind.forbid ?? []).entries()) {
      const { pattern, states } = typeof entry === "string" ? { pattern: entry } : entry;
      yield* ofPattern([...base, "forbid", index], pattern);
      yield* ofStates(pack, kind, [...base, "forbid", index, "states"], states);
    }
    yield* ofPatterns([...base, "expect"], kind.expect ?? {});
    for (const key of ["when", "detect"] as const) {
      const signs = kind[key];
      if (typeof signs === "object")
        yield* ofPatterns([...base, key], { path: signs.path, text: signs.text });
      else if (signs && typeof signs !== "function")
        yield fault([...base, key], "must be a mapping or a function.");
    }
    yield* ofStates(pack, kind, [...base, "frozen", "states"], kind.frozen?.states);
    yield* ofTitles(kind, base);
    yield* ofGuards(pack, kind, [...base, "lifecycle", "guards"]);
    if (kind.fields === "labels" && !kind.schema && !kind.lifecycle) {
      yield fault(
        [...base, "fields"],
        "has no effect, since no field is declared.",
        "Add a schema or a lifecycle.",
      );
    }
  }
}

function* ofFolder(pack: Pack): Generator<Violation> {
  const files = Object.values(pack.documents ?? {}).map((kind) => kind.files);
  if (pack.folder === undefined || files.some((globs) => typeof globs === "function")) return;
  // Where either starts with a wildcard, it cannot be told so simply.
  const mayHold = (glob: string) =>
    [glob, pack.folder].flat().some((each) => /^[*{]/.test(each ?? "")) ||
    declaredFolder(pack, posix.dirname(examplePath(glob.replaceAll("**", "*")))) !== undefined;
  if (!files.flat().some((glob) => typeof glob === "string" && mayHold(glob))) {
    yield fault(
      ["folder"],
      "holds none of the pack's files.",
      "Give a glob for the folders that hold them.",
    );
  }
}

function* ofRequires(
  { folder, documents = {} }: Pack,
  name: string,
  { requires = [] }: DocumentKind,
): Generator<Violation> {
  const path = ["documents", name, "requires"];
  const others = Object.keys(documents).filter((other) => other !== name);
  for (const wanted of requires) {
    if (!others.includes(wanted))
      yield fault(
        path,
        `has ${quote(wanted)}, which is not another kind of document.`,
        suggest(wanted, others),
      );
    else if (folder === undefined) yield fault(path, 'needs a "folder".', NEEDS_FOLDER);
  }
}

function* ofItem(
  pack: Pack,
  kind: DocumentKind,
  path: KeyPath,
  item: ItemKind,
): Generator<Violation> {
  const name = String(path.at(-1));
  if (!isKebabCase(name) || RESERVED_ITEMS.includes(name)) {
    yield fault(
      path,
      "needs another name.",
      "Use kebab-case, and a word of the protocol, such as task or user-story.",
    );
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

function* ofGuards(
  { folder, documents = {} }: Pack,
  kind: DocumentKind,
  base: KeyPath,
): Generator<Violation> {
  const items = (folder === undefined ? [kind] : Object.values(documents)).flatMap((each) =>
    Object.entries(each.items ?? {}),
  );
  const tasks = items.flatMap(([name, item]) =>
    (item.checkbox ?? (item.read !== undefined && name === "task")) ? name : [],
  );
  // Where a pack declares no tasks, each box is one.
  const known = tasks.length > 0 ? tasks : ["box"];
  for (const [key, { filled = [], empty = [], done = [] }] of Object.entries(
    kind.lifecycle?.guards ?? {},
  )) {
    for (const name of done.filter((each) => !known.includes(each)))
      yield fault(
        [...base, key, "done"],
        `has ${quote(name)}, which is not a kind of item with a box.`,
        suggest(name, known),
      );
    for (const title of filled.filter((each) => empty.includes(each)))
      yield fault([...base, key], `wants ${quote(title)} to be both filled and empty.`);
  }
}

/** A block may name a section that is not required, but hardly one so like a required one. */
function* ofTitles(kind: DocumentKind, base: KeyPath): Generator<Violation> {
  const required = (kind.sections ?? []).flatMap((section) =>
    typeof section === "string" ? section : [section.title, ...(section.aliases ?? [])],
  );
  const uses: [KeyPath, string | readonly string[] | undefined][] = [
    [["appendOnly"], kind.appendOnly],
    [["frozen", "sections"], kind.frozen?.sections],
    ...Object.entries(kind.lifecycle?.guards ?? {}).map(
      ([key, { filled = [], empty = [] }]): [KeyPath, string[]] => [
        ["lifecycle", "guards", key],
        [...filled, ...empty],
      ],
    ),
    ...Object.entries(kind.items ?? {}).map(([name, { section }]): [KeyPath, typeof section] => [
      ["items", name, "section"],
      section,
    ]),
  ];
  for (const [path, titles = []] of uses) {
    for (const title of [titles].flat()) {
      const isRequired = required.some((each) => each.toLowerCase() === title.toLowerCase());
      const meant = isRequired ? undefined : required.find((each) => isMisspelt(title, each));
      if (meant === undefined) continue;
      const hint = `Did you mean ${quote(meant)}?`;
      yield fault([...base, ...path], `has ${quote(title)}, which is not in "sections".`, hint);
    }
  }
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
    yield fault(
      path,
      `is not a valid regular expression: ${messageOf(error).replace(/^.*: /s, "")}.`,
      hint,
    );
  }
}

function* ofStates(
  { folder, documents = {} }: Pack,
  kind: DocumentKind,
  path: KeyPath,
  states: readonly string[] = [],
): Generator<Violation> {
  const inPlan = folder === undefined ? [kind] : [kind, ...Object.values(documents)];
  const lifecycle = inPlan.find((each) => each.lifecycle)?.lifecycle;
  const hasBoxes = inPlan.some(({ items = {} }) =>
    Object.values(items).some(({ checkbox }) => checkbox),
  );
  const isByBoxes = hasBoxes && !Object.values(documents).some((each) => each.lifecycle);
  const known: readonly string[] = lifecycle ? statesOf(lifecycle) : isByBoxes ? BOX_STATES : [];
  for (const state of states.filter((each) => !known.includes(each))) {
    yield fault(
      path,
      `has ${quote(state)}, which is not a state.`,
      known.length > 0 ? suggest(state, known) : "Declare a lifecycle.",
    );
  }
}
