import { posix } from "node:path";
import {
  defineAction,
  defineTemplate,
  folderOf,
  nearest,
  oneLine,
  pathArgument,
  Refusal,
  templateValues,
} from "planlint/authoring";
import type { TemplateContext } from "planlint/authoring";
import { escapeText, statusEdit } from "planlint/markdown";
import { draftIn, usualFolder } from "./draft.ts";
import { stateOf, successorOf, titleOf } from "./record.ts";

const file = pathArgument("the record");
const USUAL_STATES = ["proposed", "accepted", "rejected", "deprecated", "superseded"];

function proposal(context: TemplateContext<{ dir: string | undefined }>) {
  const { workspace, args } = context;
  return draftIn(context, args.dir ?? usualFolder(workspace), { ...args, status: "proposed" });
}

export const record = defineTemplate({
  summary: "the next decision record, in the style of the others",
  args: { dir: { type: "string", path: true, description: "by default, where the records are" } },
  path: (context) => proposal(context).path,
  body: (context) => proposal(context).text,
});

export const setStatus = defineAction({
  summary: "give a record another status",
  args: {
    file,
    status: {
      type: "string",
      positional: true,
      required: true,
      pattern: "\\p{L}",
      description: "accepted, rejected, deprecated or any other word",
    },
    force: {
      type: "boolean",
      description: "accept a rejected record, or take back a supersession",
    },
  },
  run({ args, open, show }) {
    const document = open(args.file, "adr");
    const to = oneLine(args.status);
    const word = to.toLowerCase();
    // Accepting it is refused by the rule, which holds for an edit too.
    if (
      stateOf(document) === "superseded" &&
      successorOf(document) &&
      !args.force &&
      !word.startsWith("accepted")
    ) {
      throw new Refusal(
        `${show(document.path)} is superseded, and its status names the successor.`,
        "To take that back, add --force, and correct the successor too.",
      );
    }
    const meant = USUAL_STATES.includes(word) ? undefined : nearest(word, USUAL_STATES);
    return {
      edits: [
        {
          path: document.path,
          edits: [statusEdit(document, { plain: to, markdown: escapeText(to) })],
        },
      ],
      notes: meant ? [`"${to}" is not a usual status. Did you mean "${meant}"?`] : [],
      waive: args.force ? ["adr/status-transition"] : [],
      result: { path: show(document.path), from: stateOf(document) ?? null, to },
      text: `${show(document.path)} is ${to}.\n`,
    };
  },
});

export const supersede = defineAction({
  summary: "start a new record in place of this one, and link the two",
  args: {
    file,
    topic: { type: "string", positional: true, required: true, description: "the new one's topic" },
    title: { type: "string", description: "by default, made from the topic" },
    date: { type: "string", format: "date", description: "by default, today" },
  },
  run(context) {
    const { args, show } = context;
    const old = context.open(args.file, "adr");
    if (stateOf(old) === "superseded" || successorOf(old)) {
      throw new Refusal(
        `${show(old.path)} is superseded already.`,
        "Supersede the record that replaced it.",
      );
    }
    const link = (title: string, path: string) =>
      `[${title}](${encodeURI(posix.basename(path)).replace(/[()]/g, "\\$&")})`;
    // The "_" keeps a leading "1." from being escaped as a list marker.
    const oldTitle = escapeText(`_${titleOf(old)?.title ?? posix.basename(old.path)}`).replace(
      /^\\?_/,
      "",
    );
    const note = `Supersedes ${link(oldTitle, old.path)}`;
    const next = draftIn(context, folderOf(old), {
      ...templateValues(context),
      status: "accepted",
      note,
    });
    const plain = `superseded by ADR-${next.number}`;
    const edit = statusEdit(old, {
      plain,
      markdown: `superseded by ${link(next.title, next.path)}`,
    });
    return {
      edits: [
        { path: next.path, create: next.text },
        { path: old.path, edits: [edit] },
      ],
      result: { path: show(next.path), supersedes: show(old.path) },
      text: `${show(next.path)}\n`,
    };
  },
});
