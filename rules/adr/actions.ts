import { posix } from "node:path";
import {
  defineAction,
  folderOf,
  nearest,
  oneLine,
  pathArgument,
  Refusal,
  TEMPLATE_ARGS,
  templateValues,
} from "planlint/authoring";
import { escapeText, statusEdit } from "planlint/markdown";
import { draftIn } from "./draft.ts";
import { stateOf, successorOf, titleOf } from "./record.ts";

const file = pathArgument("the record");
const USUAL_STATES = ["proposed", "accepted", "rejected", "deprecated", "superseded"];

/** A record has no author. */
const { author, ...RECORD_ARGS } = TEMPLATE_ARGS;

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
    const [path, from, to] = [show(document.path), stateOf(document), oneLine(args.status)];
    const word = to.toLowerCase();
    const namesSuccessor = from === "superseded" && successorOf(document);
    // Accepting it is refused by the rule, which holds for an edit too.
    if (namesSuccessor && !args.force && !word.startsWith("accepted")) {
      throw new Refusal(
        `${path} is superseded, and its status names the successor.`,
        "To take that back, add --force, and correct the successor too.",
      );
    }
    const meant = USUAL_STATES.includes(word) ? undefined : nearest(word, USUAL_STATES);
    const edit = statusEdit(document, { plain: to, markdown: escapeText(to) });
    return {
      edits: [{ path: document.path, edits: [edit] }],
      notes: meant ? [`"${to}" is not a usual status. Did you mean "${meant}"?`] : [],
      waive: args.force ? ["adr/status-transition"] : [],
      result: { path, from: from ?? null, to },
      text: `${path} is ${to}.\n`,
    };
  },
});

export const supersede = defineAction({
  summary: "start a new record in place of this one, and link the two",
  args: {
    file,
    ...RECORD_ARGS,
    topic: { ...RECORD_ARGS.topic, description: "the new one's topic" },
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
    const oldTitle = titleOf(old)?.title ?? posix.basename(old.path);
    // The "_" keeps a leading "1." from being escaped as a list marker.
    const note = `Supersedes ${link(escapeText(`_${oldTitle}`).replace(/^\\?_/, ""), old.path)}`;
    const draft = { ...templateValues(context), status: "accepted", note };
    const next = draftIn(context, folderOf(old), draft);
    const edit = statusEdit(old, {
      plain: `superseded by ADR-${next.number}`,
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
