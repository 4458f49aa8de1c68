import {
  defineAction,
  legalSteps,
  objection,
  oneLine,
  Refusal,
  TEMPLATE_ARGS,
  templateValues,
} from "planlint/authoring";
import { canonicalType } from "../file-name.ts";
import { fieldOf } from "../frontmatter.ts";
import { STATUS_LIFECYCLE } from "../lifecycles.ts";
import { draftOf } from "../templates.ts";
import { file, openDocument } from "./open.ts";

export const supersede = defineAction({
  summary: "start a new document in place of this one, and link the two",
  args: {
    file,
    ...TEMPLATE_ARGS,
    title: { type: "string", description: "by default, the old one's" },
  },
  run(context) {
    const { args, show } = context;
    const values = templateValues(context);
    const { document: old, frontmatter, status: from } = openDocument(context);
    const reason = objection(STATUS_LIFECYCLE, { from, to: "superseded", subject: undefined });
    if (reason)
      throw new Refusal(`${show(old.path)} ${reason}.`, legalSteps(STATUS_LIFECYCLE, from));

    const type = canonicalType(old.kind.replace(/^.*\//, "")) ?? "plan";
    const { path, text } = draftOf(context, type, {
      ...values,
      title: oneLine(args.title ?? fieldOf(old, "title") ?? "") || values.title,
      project: fieldOf(old, "project"),
      supersedes: old.path,
    });
    const links = [frontmatter.set("status", "superseded"), frontmatter.set("superseded_by", path)];
    return {
      edits: [
        { path, create: text },
        { path: old.path, edits: links },
      ],
      result: { path: show(path), supersedes: show(old.path) },
      text: `${show(path)}\n`,
    };
  },
});
