// A document's fields: its frontmatter and, where its kind says so, its labelled lines.
import { isRecord, memoize, Refusal } from "#kernel";
import type { Document, DocumentKind, Line, Node, TextEdit } from "#kernel";
import { statesOf } from "#plan";
import type { KeyPath } from "#schema";
import { markdownOf } from "./document.ts";
import { escapeText } from "./escape.ts";
import { labelled } from "./labels.ts";
import type { Label } from "./labels.ts";
import type { Frontmatter } from "./nodes.ts";
import { plainText } from "./parse/inline.ts";
import { titleKey } from "./sections.ts";

const WORD = /[\p{L}\p{N}]+/gu;

interface Field extends Node {
  readonly value: unknown;
  /** A checklist or a history, which no single edit can move on. */
  readonly isOneOfSeveral?: boolean;
}

/** Undefined where the kind reads only frontmatter, and the document has none. */
export const fieldsOf = memoize((document: Document): Frontmatter | undefined => {
  const { frontmatter, sections } = markdownOf(document);
  if (document.declaration.fields !== "labels" || frontmatter?.error) return frontmatter;

  const { lifecycle } = document.declaration;
  const data: Record<string, unknown> = { ...frontmatter?.data };
  const labels = new Map<string, Field>();
  for (const [key, schema] of declaredFields(document.declaration)) {
    const states = key === lifecycle?.field ? statesOf(lifecycle) : undefined;
    const typed = data[key];
    if (states && typeof typed === "string") data[key] = stateIn(typed, states).value;
    const label = key in data ? undefined : labelled(document, key);
    if (!label?.text) continue;
    const field = states
      ? onlyStateIn(label, states)
      : { ...label, value: valueOf(plainText(label.text), schema) };
    labels.set(key, field);
    data[key] = field.value;
  }
  const title = sections[0] ?? document;
  return {
    range: frontmatter?.range ?? title.range,
    data,
    error: undefined,
    locate: (...path: KeyPath) =>
      labels.get(String(path[0])) ?? frontmatter?.locate(...path) ?? title,
    set(key, value) {
      const label = labels.get(key);
      if (label?.isOneOfSeveral) {
        throw new Refusal(
          `The ${key} lists several states.`,
          "Edit it by hand, or keep only the one that holds.",
        );
      }
      if (label)
        return { range: label.range, text: inStyleOf(document.sourceCode.getText(label), value) };
      const empty = labelled(document, key);
      if (empty && !(frontmatter && key in frontmatter.data))
        return { range: empty.range, text: ` ${inStyleOf("Any", value)}` };
      if (frontmatter) return frontmatter.set(key, value);
      return addLabel(document, inStyleOf("Any", key), inStyleOf("Any", value));
    },
  };
});

/** Prose is full of colons, so only the fields that the kind speaks of are looked for. */
function declaredFields({ schema, lifecycle }: DocumentKind): Map<string, unknown> {
  const guards = Object.values(lifecycle?.guards ?? {}).map((guard) => guard.schema);
  const fields = new Map<string, unknown>(lifecycle ? [[lifecycle.field, {}]] : []);
  const add = (part: unknown): void => {
    if (Array.isArray(part)) return part.forEach(add);
    if (!isRecord(part)) return;
    const { properties, required, allOf, anyOf, oneOf } = part;
    for (const key of Array.isArray(required) ? required.map(String) : [])
      fields.set(key, fields.get(key));
    for (const [key, own] of Object.entries(isRecord(properties) ? properties : {}))
      fields.set(key, own);
    add([allOf, anyOf, oneOf, part.if, part.then, part.else]);
  };
  add([guards, schema]);
  return fields;
}

/** Of a checklist it is the ticked one. Otherwise, a value with several states has none. */
function onlyStateIn(label: Label, states: readonly string[]): Field {
  const [, ...afterArrows] = label.text.split(/→|[-=]>/);
  const isState = (text: string) => states.includes(stateIn(text, states).value);
  const others = [...afterArrows, ...(label.others ?? [])].filter(isState);
  const field = stateIn(label.text, states, label.range[0]);
  if (others.length === 0) return field;
  const value = /^\[[xX]\]/.test(label.text)
    ? field.value
    : [field.value, ...others.map(plainText)].join(", ");
  return { ...field, value, isOneOfSeveral: true };
}

/**
 * The longest state that the value starts with, or else its first word.
 * @param start Where the value stands in the document.
 */
function stateIn(text: string, states: readonly string[], start = 0): Node & { value: string } {
  const live = withoutStruckText(text.slice(0, 200));
  const words = [...live.matchAll(WORD)].slice(0, 4);
  const from = words[0]?.index ?? 0;
  const candidates = words.map(({ 0: word, index }) => live.slice(from, index + word.length));
  const stateFor = (typed: string) =>
    states.find((state) => titleKey(state) === titleKey(typed.replace(/[\s_]+/g, " ")));
  const isState = (typed: string) => /^[\p{L}\p{N}\s_-]+$/u.test(typed) && stateFor(typed);
  const typed = candidates.findLast(isState) ?? candidates[0] ?? text;
  return { range: [start + from, start + from + typed.length], value: stateFor(typed) ?? typed };
}

/** A label's value is text, so the schema says what else it stands for. */
function valueOf(text: string, schema: unknown): unknown {
  const { type, items, enum: choices } = isRecord(schema) ? schema : {};
  const types = [type].flat();
  const isSame = (choice: unknown) => String(choice).toLowerCase() === text.toLowerCase();
  if (Array.isArray(choices)) return choices.find(isSame) ?? text;
  if (types.includes("string")) return text;
  if (types.includes("array"))
    return text.split(/[,，、]/).map((part) => valueOf(part.trim(), items));
  if (types.includes("boolean") && /^(?:true|false|yes|no)$/i.test(text))
    return /^[ty]/i.test(text);
  const isNumber = types.includes("number") || types.includes("integer");
  return isNumber && /^-?\d+(?:\.\d+)?$/.test(text) ? Number(text) : text;
}

/** A struck word is the state that the document had before. A box or an emoji's name is none. */
export function withoutStruckText(text: string): string {
  return text.replace(/~~[^~]*~~|:\w+:|^\[[ xX]\]/g, (gone) => " ".repeat(gone.length));
}

/** `value` in the case of the word that it replaces. */
export function inCaseOf(typed: string, value: string): string {
  if (/^\p{Lu}\P{Ll}+$/u.test(typed)) return value.toUpperCase();
  if (!/^\p{Lu}/u.test(typed)) return value;
  return value
    .replace(/(?<![\p{L}\p{N}])\p{Ll}/gu, (letter) => letter.toUpperCase())
    .replace(/[-_]/g, " ");
}

function inStyleOf(typed: string, value: string): string {
  return escapeText(inCaseOf(typed, value));
}

/** A line of its own, below the title. Both parts are Markdown. */
export function addLabel(document: Document, label: string, value: string): TextEdit {
  const line = `**${label}**: ${value}`;
  const [title] = markdownOf(document).sections;
  if (title?.depth !== 1) return { range: [0, 0], text: `${line}\n\n` };
  const end = title.range[1];
  const isSpaced = /^\n(?:\n|$)/.test(document.sourceCode.text.slice(end, end + 2));
  return { range: [end, end], text: `\n\n${line}${isSpaced ? "" : "\n"}` };
}

/** `depends_on` in the frontmatter, or else the label "Depends on". */
export function readDependsOn(document: Document): Line[] {
  if (!/depends[_ -]?on/i.test(document.sourceCode.text)) return [];
  const { frontmatter } = markdownOf(document);
  const key = Object.keys(frontmatter?.data ?? {}).find((name) => /^depends[_ -]?on$/i.test(name));
  if (frontmatter && key !== undefined) {
    return [frontmatter.data[key]].flat().flatMap((text, at) => {
      return typeof text === "string" ? { text, range: frontmatter.locate(key, at).range } : [];
    });
  }
  const label = labelled(document, "depends on");
  if (!label) return [];
  // Of a link, only the target counts.
  const typed = [label.text, ...(label.others ?? [])].join(" ");
  const text = typed.replace(/\[[^[\]]{0,200}\]\(<?([^()<>]*)>?\)/g, " $1 ").replaceAll("\\_", "_");
  return [{ range: label.range, text }];
}
