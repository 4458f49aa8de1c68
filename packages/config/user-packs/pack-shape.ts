import { CHECKS, TEMPLATE_ARGS } from "#kernel";
import type { Fields, Pack, Schema } from "#kernel";
import { constraintsOf } from "#schema";
import type { KeyPath } from "#schema";
import { about, arrayOf, flag, mapOf, mapping, name, severity, shape } from "../shapes.ts";

const text = { type: "string" };
const texts = arrayOf(text);
const names = { ...arrayOf(name), minItems: 1 };
const oneOrMore = { ...name, ...names, type: ["string", "array"] };
/** JSON Schema cannot describe a function. */
const code = {};
const fields = mapOf({ type: "object", description: "Give a JSON Schema for each name." });

const guard = { requires: text, human: flag, holds: code };
const onContent = {
  schema: about("A JSON Schema for the fields", mapping),
  filled: about("The sections that must say something", names),
  empty: about('The sections that must be empty, or say "None."', names),
  done: about("The kinds of item that must all be done", names),
};
const guardsOf = (keys: Schema) =>
  about('Conditions, by the state that they guard or by "from -> to"', mapOf(shape(keys)));
const lifecycle = {
  initial: text,
  transitions: about("For each state, those that may follow it", mapOf(texts)),
  guards: guardsOf({ ...guard, schema: onContent.schema }),
};
const ofField = {
  ...lifecycle,
  guards: guardsOf({ ...guard, ...onContent }),
  field: text,
  settled: texts,
  committed: about("The states that must be in a commit before they are left", texts),
};

const pattern = (title: string) => about(`A regular expression for ${title}`, name);
const lenient = about("Report only what is surely wrong", flag);
const citing = shape({
  all: about("Each item of that kind must be cited", flag),
  anywhere: about("Citations count outside the items too", flag),
  after: pattern("the words before the cited IDs"),
  lenient,
});
const needs = {
  label: about('The words before a dependency, such as "depends on"', oneOrMore),
  id: pattern("the IDs there"),
  lenient,
};
const item = shape({
  id: pattern("the ID"),
  section: about("The sections that define items; by default, all", oneOrMore),
  forms: { ...names, items: { enum: ["item", "row", "heading", "line"] } },
  repeats: about("Which repeats of an ID are faults", { enum: ["all", "same", "none"] }),
  checkbox: about("An item has a box, or holds steps that have", {
    enum: [true, false, "steps"],
  }),
  unnumbered: about("A box with no ID is an item too", flag),
  optional: pattern("what follows the box of an optional item"),
  parallel: pattern("the mark of a parallel item"),
  parents: about("Item 1.2 is a part of item 1", flag),
  part: about("What the parts of such an item are called", name),
  untracked: about("A plan with no tick is untracked, and not open", flag),
  cites: about("The kinds of item that these cite", mapOf({ ...citing, type: ["object", "null"] })),
  needs: shape(needs, ["label"]),
  elsewhere: pattern("the words before a cited ID that give it to another plan"),
  states: about("The states of these tasks, as the columns of a board", names),
  read: code,
  waves: code,
  drop: code,
  isFreed: code,
});
const forbidden = shape(
  { pattern: name, ignoreCase: flag, states: names, once: flag, hint: text },
  ["pattern"],
);
/** Without a type, so that a function passes too. */
const { type, ...signs } = shape({
  path: pattern("the path"),
  text: pattern("the text"),
  beside: name,
});
const section = shape({ title: text, aliases: texts }, ["title"]);

const kind = shape({
  extends: about("A kind of another pack, such as spec-kit/spec, to which this adds", name),
  files: code,
  fallback: about("It claims only the files that no other pack does", flag),
  inFolder: texts,
  base: { enum: ["git"] },
  format: { type: ["string", "object"] },
  when: about("Narrows the globs. One sign is enough", signs),
  detect: about("Tells the files from lookalikes. One sign is enough", signs),
  mayBeEmpty: flag,
  opaque: flag,
  summarize: code,
  joins: { type: "array" },
  nodes: mapping,
  fields: about('With "labels", a line such as **Status**: Draft is a field', {
    enum: ["frontmatter", "labels"],
  }),
  schema: about("A JSON Schema for the fields", mapping),
  sections: about("The required sections", arrayOf({ ...section, type: ["string", "object"] })),
  sectionsInOrder: flag,
  findSections: code,
  lifecycle: about("The states of one field", shape(ofField, ["field", "initial", "transitions"])),
  items: about("The things that have IDs, by their kind", mapOf(item)),
  requires: about("The kinds of document that the plan must also have", names),
  forbid: about("Regular expressions that the text may not match", {
    ...names,
    items: { ...forbidden, ...name, type: ["string", "object"] },
  }),
  frozen: about(
    "What may not change in these states",
    shape({ states: names, sections: names }, ["states"]),
  ),
  expect: about("For each thing that the text must have, a regular expression", mapOf(name)),
  numbered: about("Whose leading number is used only once", { enum: ["file", "folder"] }),
  appendOnly: about("The sections that only grow", names),
  examplePath: text,
});

const example = { type: ["string", "object", "array"] };
const examples = { invalid: example, reports: texts, fixed: text, valid: example };
const rule = shape({
  summary: text,
  why: text,
  examples: shape(examples, ["invalid", "valid"]),
  documents: { type: ["string", "array"], items: text },
  severity,
  options: fields,
  holds: { enum: ["always", "settled"] },
  everyParent: flag,
  sendsBack: flag,
  peersOf: code,
  ...Object.fromEntries(CHECKS.map((name) => [name, code])),
});

const switches = { readOnly: flag, human: flag, hidden: flag, json: flag, lock: { enum: ["git"] } };
const action = shape({ summary: text, args: fields, ...switches, run: code }, ["summary", "run"]);
const from = shape({ file: oneOrMore, fill: mapOf(text) }, ["file"]);
const template = shape(
  { summary: text, args: fields, path: code, body: code, from, numbering: code, alongside: code },
  ["path", "body"],
);

export const PACK_SCHEMA = shape(
  {
    name: { ...text, pattern: "^[a-z0-9]+(-[a-z0-9]+)*$", description: "Use kebab-case." },
    $schema: text,
    description: text,
    instructions: about("What an agent must know beyond the declarations", text),
    folder: about("Globs of folders. The documents in one such folder are one plan", oneOrMore),
    scratch: about("Its plans are lists that people prune and reuse", flag),
    settings: fields,
    documents: mapOf(kind),
    rules: mapOf(rule),
    actions: mapOf(action),
    guides: texts,
    cite: code,
    schemas: mapOf(mapping),
    templates: mapOf(template),
    lifecycles: mapOf(shape(lifecycle, ["initial", "transitions"])),
  },
  ["name"],
);

/** Every schema that a pack declares, with its place in the pack. */
export function* schemasOf(pack: Pack): Generator<[KeyPath, Schema]> {
  function* ofFields(base: KeyPath, declared: Fields = {}): Generator<[KeyPath, Schema]> {
    for (const [name, field] of Object.entries(declared)) {
      yield [[...base, name], constraintsOf(field)];
    }
  }
  yield* ofFields(["settings"], pack.settings);
  for (const [name, schema] of Object.entries(pack.schemas ?? {}))
    yield [["schemas", name], schema];
  for (const [name, { schema, lifecycle }] of Object.entries(pack.documents ?? {})) {
    if (schema) yield [["documents", name, "schema"], schema];
    for (const [key, guard] of Object.entries(lifecycle?.guards ?? {})) {
      if (guard.schema) yield [["documents", name, "lifecycle", "guards", key], guard.schema];
    }
  }
  for (const [name, { args }] of Object.entries(pack.actions ?? {}))
    yield* ofFields(["actions", name, "args"], args);
  for (const [name, { args }] of Object.entries(pack.templates ?? {}))
    yield* ofFields(["templates", name, "args"], { ...TEMPLATE_ARGS, ...args });
  for (const [name, { options }] of Object.entries(pack.rules ?? {}))
    yield* ofFields(["rules", name, "options"], options);
}
