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
import type { Document, Node, TextEdit } from "planlint/authoring";
import { linkRepairs, markdownOf } from "planlint/markdown";
import { TITLE_NUMBER, titleOf } from "./record.ts";

// Gives a record the next free number, as when two branches have taken the same one.

const NAME_NUMBER = /(?<=^(?:ADR[-_]?)?)\d+/i;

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
    const moveTo = movedTo(document.path);
    // A translation is the same record, so it moves too.
    const versions = workspace.list(folder).flatMap((other) => {
      const version =
        stemOf(other) === stemOf(name) && workspace.document(posix.join(folder, other));
      return other === name ? document : version || [];
    });

    const links = linkRepairs(
      workspace,
      new Map(versions.map(({ path }) => [path, movedTo(path)])),
    );
    const linkEdits = (path: string) =>
      (links.get(path) ?? []).flatMap((edit) => [
        ...wordEdits(workspace.read(path) ?? "", edit, renumbered),
        edit,
      ]);
    const linking = [...links.keys()]
      .filter((path) => !versions.some((version) => version.path === path))
      .map((path) => ({ path, edits: linkEdits(path) }));
    const paths = linking.map(({ path }) => show(path));
    return {
      edits: [
        ...linking,
        ...versions.map((each) => ({
          path: each.path,
          edits: [...ownEdits(each, renumbered), ...linkEdits(each.path)],
          moveTo: movedTo(each.path),
        })),
      ],
      waive: ["adr/frozen", "adr/no-deletion"],
      notes: [
        `A mention of the number ${Number(digits)} that is not a link is left as it is, since it may mean another record.`,
      ],
      result: { path: show(moveTo), from: show(document.path), links: paths },
      text: `${show(moveTo)}\n`,
    };
  },
});

function ownEdits(document: Document, renumbered: (text: string) => string): TextEdit[] {
  const { text } = document.sourceCode;
  const frontmatter = text.slice(0, markdownOf(document).frontmatter?.range[1] ?? 0);
  const fields = [...frontmatter.matchAll(/(?<=^(?:number|id|title): ["']?)[^"'\n]+/gm)];
  const [start = 0, end = 0] = titleOf(document)?.titleRange ?? [];
  // A link further on in the title has an edit of its own.
  const [title = ""] = /^\D*\d+[^[]*/.exec(text.slice(start, end)) ?? [];
  return [...fields, { 0: title, index: start }]
    .filter(({ 0: value }) => renumbered(value) !== value)
    .map(({ 0: value, index }) => ({
      range: [index, index + value.length],
      text: renumbered(value),
    }));
}

/** The edit to the words of the link that has its target at a node. */
function wordEdits(text: string, { range: [start] }: Node, renumbered: (text: string) => string) {
  const line = text.slice(text.lastIndexOf("\n", start) + 1, start);
  const words = line.endsWith("](") ? line.slice(line.lastIndexOf("[") + 1, -2) : "";
  const range = [start - 2 - words.length, start - 2] as const;
  return words === "" ? [] : [{ range, text: renumbered(words) }];
}
