// Keeps the guides where agents read them: in one marked block of AGENTS.md, or as skills.
import { join, resolve } from "node:path";
import { readSource, transact } from "#files";
import type { Tree, Write } from "#files";
import { Refusal, relativePath, SourceCode } from "#kernel";
import { headed } from "./guide.ts";
import type { Guide } from "./guide.ts";

const [START, END] = ["<!-- planlint:start -->", "<!-- planlint:end -->"];
const NOTICE =
  '<!-- Written by "planlint guide", which replaces this text when it is run again. -->';

export interface Destinations {
  readonly agentsFile: boolean;
  /** The folder of skills, from `folder`. */
  readonly skills?: string | undefined;
}

/** Gives the paths of the files that changed. */
export async function writeGuides(folder: string, guides: readonly Guide[], to: Destinations) {
  const { writes } = await transact(folder, (tree) => {
    const { agentsFile, skills } = to;
    const all = agentsFile ? [withBlock(tree, join(folder, "AGENTS.md"), guides)] : [];
    if (skills !== undefined)
      all.push(...guides.map((guide) => skill(tree, resolve(folder, skills), guide)));
    return { writes: all.filter(({ before, after }) => before !== after) };
  });
  return writes.map(({ file }) => relativePath(folder, file));
}

function withBlock(tree: Tree, file: string, guides: readonly Guide[]): Write {
  const source = read(tree, file);
  const { text } = source ?? { text: "" };
  const block = [`${START}\n${NOTICE}\n`, ...guides.map(headed), END].join("\n");
  // A marker in a block of code is only text.
  const visible = text.replace(/^(`{3,9}|~{3,9})[^]*?^\1/gm, (code) => " ".repeat(code.length));
  const [start, end, ...more] = visible.matchAll(/^<!-- planlint:(?:start|end) -->/gm);
  if (start && (start[0] !== START || end?.[0] !== END || more.length > 0)) {
    const hint = `Leave one line ${START} and, below it, one line ${END}, or neither.`;
    throw new Refusal("The markers of planlint's block in AGENTS.md are not one pair.", hint);
  }
  const gap = text === "" || text.endsWith("\n\n") ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  const edit =
    start && end
      ? { range: [start.index, end.index + END.length] as const, text: block }
      : { range: [text.length, text.length] as const, text: `${gap}${block}\n` };
  return { file, before: source?.raw, after: source?.apply([edit]) ?? edit.text };
}

function skill(tree: Tree, folder: string, guide: Guide): Write {
  const name = `planlint-${guide.pack}`;
  const file = join(folder, name, "SKILL.md");
  const source = read(tree, file);
  if (source && !source.text.includes(NOTICE))
    throw new Refusal(`${file} is not planlint's.`, "Move it away.");
  const description = `Use when you write or carry out a ${guide.pack} plan. ${guide.description}`;
  const head = `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\n---`;
  const text = `${head}\n\n${NOTICE}\n\n${headed(guide)}`;
  return { file, before: source?.raw, after: source?.withLineEnds(text) ?? text };
}

function read(tree: Tree, file: string): SourceCode | undefined {
  const source = readSource(tree, file);
  if (source && !(source instanceof SourceCode))
    throw new Refusal(`${file}: ${source.message}`, source.hint);
  return source;
}
