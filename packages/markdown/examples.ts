// Writes the examples of a derived rule from its pack's own declarations.
import type { Protocol } from "#blocks";
import { compilePattern, defaultsOf, examplePath, nextStates, statesOf } from "#kernel";
import type { DocumentKind, Example, ItemKind, Pack, Rule } from "#kernel";

/** An invalid example and a valid one. Undefined where the declaration gives too little to go on. */
type Pair = readonly [Example, Example] | undefined;

/** A text that a pattern matches, with `digit` for its numbers, if the pattern is simple enough. */
function sampleOf(pattern: string, digit = 1): string | undefined {
  let text = pattern
    .replace(/\(\?<?[=!](?:[^()]|\([^()]*\))*\)|\\b|^\^|\$$/g, "")
    .replaceAll("[0-9]", "\\d");
  const optional = /(?:\\.|\[[^[\]]*\]|[^\\()[\]|+*}])(?:[?*]|\{0,\d*\})/g;
  const group = /(?<!\\)\((?:\?:|\?<\w+>)?((?:\\.|[^\\()|])*)(?:\|(?:\\.|[^\\()])*)?\)([?*])?/;
  while (group.test(text))
    text = text.replace(group, (_, first: string, maybe) => (maybe ? "" : first));
  text = (text.replace(optional, "").split("|")[0] ?? "")
    .replace(/\\d(?:\{(\d+)(?:,\d*)?\})?\+?/g, (_, width = 1) =>
      String(digit).padStart(Number(width), "0"),
    )
    .replace(
      /\[(\w)[^[\]]*\]\+?|\\(\W)|\\s\+?/g,
      (_, first?: string, sign?: string) => first ?? sign ?? " ",
    );
  return compilePattern(pattern).test(text) ? text : undefined;
}

/** One kind of document, and texts for it. */
class Sample {
  readonly path: string;

  constructor(
    readonly kind: DocumentKind,
    pack: Pack,
  ) {
    const { files } = kind;
    const [glob = "*"] = typeof files === "function" ? files(defaultsOf(pack.settings)) : files;
    this.path = kind.examplePath ?? examplePath(glob);
  }

  /** The start of a document in one state. */
  head(state = this.kind.lifecycle?.initial): string {
    const { lifecycle, fields } = this.kind;
    if (!lifecycle || state === undefined) return "# Example\n";
    return fields === "labels"
      ? `# Example\n\n**${lifecycle.field}**: ${state}\n`
      : `---\n${lifecycle.field}: ${state}\n---\n\n# Example\n`;
  }

  with(body: string, more: Partial<Example> = {}, state?: string): Example {
    return { path: this.path, text: `${this.head(state)}${body}`, ...more };
  }
}

/** Items with the first few IDs of their kind. */
function itemList(
  { id, section, checkbox }: ItemKind,
  ...entries: [digit: number, words: string][]
) {
  const [title] = [section ?? []].flat();
  const lines = entries.map(
    ([digit, words]) => `- ${checkbox ? "[ ] " : ""}${sampleOf(id, digit) ?? ""} ${words}\n`,
  );
  return `${title ? `\n## ${title}\n` : ""}\n${lines.join("")}`;
}

class Examples {
  private readonly samples: ReadonlyMap<string, Sample>;

  constructor({ kinds }: Protocol, pack: Pack) {
    const nameOf = (id: string) => id.slice(pack.name.length + 1);
    this.samples = new Map(
      Object.entries(kinds).map(([id, kind]) => [nameOf(id), new Sample(kind, pack)]),
    );
  }

  private find(test: (kind: DocumentKind) => unknown): Sample | undefined {
    return [...this.samples.values()].find(({ kind }) => test(kind));
  }

  private item(test: (item: ItemKind, name: string) => unknown) {
    const all = [...this.samples.values()].flatMap((sample) =>
      Object.entries(sample.kind.items ?? {}).map(([name, item]) => ({ sample, name, item })),
    );
    return all.find(
      ({ item, name }) => test(item, name) && sampleOf(item.id, 2) !== sampleOf(item.id),
    );
  }

  /** An example of `sample` in a plan that is in `state`, which another document may hold. */
  private inState(sample: Sample, body: string, state: string | undefined): Example {
    const lead =
      sample.kind.lifecycle || state === undefined
        ? undefined
        : this.find(({ lifecycle }) => lifecycle);
    return sample.with(body, lead && { files: { [lead.path]: lead.head(state) } }, state);
  }

  frontmatter(): Pair {
    const sample = this.find(
      ({ lifecycle, schema }) =>
        lifecycle && [schema?.required ?? []].flat().every((key) => key === lifecycle.field),
    );
    return sample && [sample.with("", {}, "someday"), sample.with("")];
  }

  "required-sections"(): Pair {
    const sample = this.find(({ sections }) => sections?.length);
    const headings =
      sample?.kind.sections?.map(
        (each) => `\n## ${typeof each === "string" ? each : each.title}\n`,
      ) ?? [];
    const fixed = sample?.with(headings.join("")).text ?? "";
    return (
      sample && [
        sample.with(headings.slice(0, -1).join(""), { fixed }),
        sample.with(headings.join("")),
      ]
    );
  }

  "status-transition"(): Pair {
    const sample = this.find(({ lifecycle }) => lifecycle);
    const lifecycle = sample?.kind.lifecycle;
    const final =
      lifecycle && statesOf(lifecycle).find((state) => nextStates(lifecycle, state).length === 0);
    const next =
      lifecycle &&
      nextStates(lifecycle, lifecycle.initial).find(
        (to) => !Object.keys(lifecycle.guards ?? {}).some((key) => key.endsWith(to)),
      );
    if (!sample || !final || !next) return undefined;
    return [
      sample.with("", { before: sample.head(final) }),
      sample.with("", { before: sample.head() }, next),
    ];
  }

  "required-files"(): Pair {
    const sample = this.find(({ requires }) => requires);
    const others = sample?.kind.requires?.flatMap((name) => this.samples.get(name) ?? []) ?? [];
    const files = Object.fromEntries(others.map((other) => [other.path, other.head()]));
    return sample && [sample.with(""), sample.with("", { files })];
  }

  unclosed(): Pair {
    const path = this.find(({ items }) => items)?.path;
    const reports = ["1:1-1:6 warning: This code fence is never closed, so the rest is not read."];
    const text = (end: string) => `\`\`\`sh\nnpm test\n${end}\n## Later\n`;
    return path === undefined
      ? undefined
      : [
          { path, text: text(""), reports },
          { path, text: text("```\n") },
        ];
  }

  "unique-ids"(): Pair {
    const { sample, item } = this.item(Boolean) ?? {};
    const withSecond = (digit: number) =>
      item && sample?.with(itemList(item, [1, "The first."], [digit, "The second."]));
    const [invalid, valid] = [withSecond(1), withSecond(2)];
    return invalid && valid && [invalid, valid];
  }

  /** A document that cites the IDs with these digits, and one that defines the first two. */
  private citing(all: boolean, ...digits: number[]): Pair {
    const wanted = ({ cites = {} }: ItemKind) =>
      Object.keys(cites).find((name) => !all || cites[name]?.all);
    const from = this.item(wanted);
    const to = from && this.item((_, name) => name === wanted(from.item));
    if (!from || !to || from.item === to.item) return undefined;
    const ids = digits.map((digit) => sampleOf(to.item.id, digit)).join(", ");
    const [cites, defines] = [
      itemList(from.item, [1, `For ${ids}.`]),
      itemList(to.item, [1, "The first."], [2, "The second."]),
    ];
    if (from.sample === to.sample)
      return [from.sample.with(defines + cites), from.sample.with(defines + cites)];
    const [citing, cited] = [from.sample.with(cites), to.sample.with(defines)];
    return [
      { ...citing, files: { [to.sample.path]: cited.text } },
      { ...cited, files: { [from.sample.path]: citing.text } },
    ];
  }

  references(): Pair {
    const [invalid, valid] = [this.citing(false, 3)?.[0], this.citing(false, 2)?.[0]];
    return invalid && valid && [invalid, valid];
  }

  coverage(): Pair {
    const [invalid, valid] = [this.citing(true, 1)?.[1], this.citing(true, 1, 2)?.[1]];
    return invalid && valid && [invalid, valid];
  }

  dependencies(): Pair {
    const { sample, item } = this.item(({ needs }) => needs) ?? {};
    if (!sample || !item) return undefined;
    const needing = (digit: number) =>
      `${[item.needs?.label].flat()[0] ?? ""} ${sampleOf(item.id, digit) ?? ""}`;
    const withSecond = (digit: number) =>
      sample.with(itemList(item, [1, "The first."], [2, `The second, ${needing(digit)}`]));
    return [withSecond(3), withSecond(1)];
  }

  "forbidden-text"(): Pair {
    const sample = this.find(({ forbid }) => forbid?.length);
    const [entry = ""] = sample?.kind.forbid ?? [];
    const { pattern, states = [] } = typeof entry === "string" ? { pattern: entry } : entry;
    const [text, [state]] = [sampleOf(pattern), states];
    if (!sample || !text || (state !== undefined && !this.find(({ lifecycle }) => lifecycle)))
      return undefined;
    return [
      this.inState(sample, `\nThe limit is ${text}.\n`, state),
      this.inState(sample, "\nThe limit is 20.\n", state),
    ];
  }

  frozen(): Pair {
    const sample = this.find(({ frozen }) => frozen);
    const { states: [state] = [], sections: [title = "Goal"] = [] } = sample?.kind.frozen ?? {};
    if (!sample || !this.find(({ lifecycle }) => lifecycle)) return undefined;
    const saying = (words: string) => this.inState(sample, `\n## ${title}\n\n${words}\n`, state);
    const { text: before } = saying("It takes one click.");
    return [
      { ...saying("It takes two clicks."), before },
      { ...saying("It takes\none click."), before },
    ];
  }

  "append-only"(): Pair {
    const sample = this.find(({ appendOnly }) => appendOnly?.length);
    if (!sample) return undefined;
    const log = `\n## ${sample.kind.appendOnly?.[0] ?? ""}\n\n`;
    const { text: before } = sample.with(`${log}- Chose SQLite.\n`);
    return [
      sample.with(`${log}- Chose Postgres.\n`, { before }),
      sample.with(`${log}- Chose SQLite.\n- Moved to Postgres.\n`, { before }),
    ];
  }
}

export function examplesFor(rule: string, protocol: Protocol, pack: Pack): Pick<Rule, "examples"> {
  if (pack.rules?.[rule]?.examples || !(rule in Examples.prototype)) return {};
  const [invalid, valid] = new Examples(protocol, pack)[rule as keyof Examples]() ?? [];
  return invalid && valid ? { examples: { invalid: [invalid], valid: [valid] } } : {};
}
