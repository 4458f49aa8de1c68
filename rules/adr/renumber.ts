// Gives a record the next free number, as when two branches have taken the same one.
import { posix } from "node:path";
import {
  defineAction,
  folderOf,
  nextNumber,
  numberOf,
  pathArgument,
  Refusal,
  stemOf,
} from "planlint/authoring";
import type { Document, Line, Node } from "planlint/authoring";
import { linkRepairs, markdownOf } from "planlint/markdown";
import { TITLE_NUMBER, titleOf } from "./record.ts";

const NAME_NUMBER = /(?<=^(?:ADR[-_]?)?)\d+/i;
const NUMBERED_FIELD = /(?<=^(?:number|id|title): ["']?)[^"'\n]+/gm;

export const renumber = defineAction({
  summary: "give a record the next free number, with its title and the links to it",
  args: { file: pathArgument("the record") },
  run({ args, open, workspace, show }) {
    const document = open(args.file, "adr");
    const [folder, name] = [folderOf(document), posix.basename(document.path)];
    const [, prefix = "", digits] = /^([a-z]*[-_]?)(\d+)/i.exec(name) ?? [];
    if (digits === undefined || numberOf(name) === undefined)
      throw new Refusal(`${show(document.path)} has a date in its name, and no number.`);
    const next = String(nextNumber(workspace, folder, prefix));
    /** The number in a title, a name or a link's words, as wide as it was typed. */
    const renumbered = (text: string) =>
      text.replace(/\.md$|^0/.test(text) ? NAME_NUMBER : TITLE_NUMBER, (old) =>
        Number(old) === Number(digits) ? next.padStart(old.length, "0") : old,
      );
    const movedTo = (path: string) => posix.join(folder, renumbered(posix.basename(path)));
    // A translation is the same record, so it moves too.
    const versions = workspace
      .list(folder)
      .filter((other) => stemOf(other) === stemOf(name))
      .map((other) => posix.join(folder, other))
      .filter((path) => path === document.path || workspace.document(path));
    const moves = new Map(versions.map((path) => [path, movedTo(path)]));
    const links = linkRepairs(workspace, moves);
    const linking = [...links.keys()].filter((path) => !moves.has(path));

    const edits = [...linking, ...versions].map((path) => {
      const repairs = links.get(path) ?? [];
      const own = moves.has(path) ? ownNumbers(workspace.document(path) ?? document) : [];
      const words = repairs.map((target) => wordsOfLink(workspace.read(path) ?? "", target));
      const numbers = [...own, ...words]
        .filter(({ text }) => renumbered(text) !== text)
        .map(({ range, text }) => ({ range, text: renumbered(text) }));
      return { path, edits: [...numbers, ...repairs], moveTo: moves.get(path) };
    });
    const path = show(movedTo(document.path));
    const note = `A mention of the number ${Number(digits)} that is not a link is left as it is, since it may mean another record.`;
    return {
      edits,
      waive: ["adr/frozen", "adr/no-deletion"],
      notes: [note],
      result: { path, from: show(document.path), links: linking.map(show) },
      text: `${path}\n`,
    };
  },
});

/** The places where a record may give its own number: its title, and some of its frontmatter. */
function ownNumbers(document: Document): Line[] {
  const { text } = document.sourceCode;
  const frontmatter = text.slice(0, markdownOf(document).frontmatter?.range[1] ?? 0);
  const fields = [...frontmatter.matchAll(NUMBERED_FIELD)];
  const [start = 0, end = 0] = titleOf(document)?.titleRange ?? [];
  // A link further on in the title has an edit of its own.
  const [title = ""] = /^\D*\d+[^[]*/.exec(text.slice(start, end)) ?? [];
  return [...fields.map((field) => placed(field[0], field.index)), placed(title, start)];
}

/** The words of the link that has its target at a node. Empty for a definition. */
function wordsOfLink(text: string, { range: [start] }: Node): Line {
  const line = text.slice(text.lastIndexOf("\n", start) + 1, start);
  const words = line.endsWith("](") ? line.slice(line.lastIndexOf("[") + 1, -2) : "";
  return placed(words, start - 2 - words.length);
}

function placed(text: string, start: number): Line {
  return { text, range: [start, start + text.length] };
}
